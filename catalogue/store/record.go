package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"example.org/atlas/catalogue"
)

func queryRecords(tx *sql.Tx, from string, args ...any) (records []catalogue.Record, err error) {
	var path, body string
	var document []byte
	records = []catalogue.Record{}
	err = eachRow(tx, `SELECT files.path, document, body `+from, args, []any{&path, &document, &body}, func() error {
		var record catalogue.Record
		if err := json.Unmarshal(document, &record); err != nil {
			return fmt.Errorf("%w: %s: %w", errDamaged, path, err)
		}
		record.File, record.Body = path, body
		records = append(records, record)
		return nil
	})
	return records, err
}

// idList gives the ids of some records as JSON, which json_each reads in order.
func (l *listing) idList(positions []position) string {
	ids := make([]int64, len(positions))
	for i, at := range positions {
		ids[i] = l.ids[at]
	}
	list, _ := json.Marshal(ids) // numbers always can be
	return string(list)
}

func (l *listing) records(tx *sql.Tx, positions []position) ([]catalogue.Record, error) {
	records, err := queryRecords(tx, `FROM json_each(?) CROSS JOIN records ON records.id = value CROSS JOIN files ON files.id = value`, l.idList(positions))
	if err == nil && len(records) != len(positions) {
		err = fmt.Errorf("%w: a listed record is missing", errDamaged)
	}
	return records, err
}

// Record gives the record with that slug, or catalogue.ErrNotFound.
func (s *Store) Record(ctx context.Context, slug string) (catalogue.Record, error) {
	return s.findRecord(ctx, `slug = ?2`, slug)
}

// RecordOfGame gives the record that a game makes playable, or catalogue.ErrNotFound.
// Of several, it prefers the one named after the game.
func (s *Store) RecordOfGame(ctx context.Context, game string) (catalogue.Record, error) {
	record, err := s.Record(ctx, game)
	if err == nil && record.Game == game {
		return record, nil
	}
	return s.findRecord(ctx, `game = ?2 AND game <> '' ORDER BY slug LIMIT 1`, game)
}

func (s *Store) findRecord(ctx context.Context, condition, key string) (record catalogue.Record, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		records, err := queryRecords(tx, `FROM records JOIN files USING (id) WHERE draft <= ?1 AND `+condition, s.options.Drafts, key)
		if len(records) == 0 {
			return cmp.Or(err, catalogue.ErrNotFound)
		}
		record = records[0]
		return err
	})
	return record, err
}

// Redirect gives the slug of the record that once had another, or catalogue.ErrNotFound.
func (s *Store) Redirect(ctx context.Context, formerSlug string) (string, error) {
	return s.findSlug(ctx, `SELECT records.slug FROM former_slugs JOIN records ON id = record_id
		WHERE former_slugs.slug = ? AND draft <= ? ORDER BY records.slug LIMIT 1`, formerSlug)
}

// SlugOfFile gives the slug of the record in a file of the content folder, or catalogue.ErrNotFound.
func (s *Store) SlugOfFile(ctx context.Context, path string) (string, error) {
	return s.findSlug(ctx, `SELECT slug FROM records JOIN files USING (id) WHERE path = ? AND draft <= ?`, path)
}

func (s *Store) findSlug(ctx context.Context, query, key string) (slug string, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error { return tx.QueryRow(query, key, s.options.Drafts).Scan(&slug) })
	return slug, err
}

// Edition identifies one state of a published record.
type Edition struct {
	Slug string
	// Fingerprint changes when the record does, and not with the layout of its file.
	Fingerprint int64
	// Groups are those that the record belongs to, each as "kind:slug".
	Groups []string
}

// Editions visits every published record, never a draft, and gives the
// generation that it saw. visit must not use the Store.
func (s *Store) Editions(ctx context.Context, visit func(Edition)) (generation uint64, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRow(selectFact, "generation").Scan(&generation); err != nil {
			return err
		}
		var edition Edition
		var keys string
		return eachRow(tx, `SELECT slug, fingerprint, group_keys FROM records WHERE NOT draft ORDER BY sort_key`,
			nil, []any{&edition.Slug, &edition.Fingerprint, &keys}, func() error {
				edition.Groups = strings.Fields(keys)
				visit(edition)
				return nil
			})
	})
	return generation, err
}
