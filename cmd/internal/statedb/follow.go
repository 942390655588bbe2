package statedb

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.org/atlas/catalogue/store"
)

// difference is how one generation of the catalogue departs from the log.
type difference struct {
	generation uint64
	changed    []change
	deleted    []string
}

type change struct {
	slug, sets  string
	fingerprint int64
}

// Follow brings the log up to date with a catalogue, and costs next to nothing
// if it already is. It compares the two, so it also makes up for a crash that
// came between their commits.
func (c *Changes) Follow(ctx context.Context, catalogue *store.Store) error {
	c.following.Lock()
	defer c.following.Unlock()
	for {
		var seen uint64
		if err := c.db.QueryRowContext(ctx, `SELECT generation FROM changes_seen`).Scan(&seen); err != nil {
			return fmt.Errorf("read %s: %w", FileName, err)
		}
		if seen == catalogue.Generation() {
			return nil
		}
		diff, err := c.compare(ctx, catalogue)
		if err != nil || diff.generation == 0 { // a catalogue that was never filled has deleted nothing
			return err
		}
		written, err := c.write(ctx, seen, diff)
		if err != nil {
			return fmt.Errorf("write %s: %w", FileName, err)
		}
		if written {
			return nil
		}
	}
}

func (c *Changes) compare(ctx context.Context, catalogue *store.Store) (diff difference, err error) {
	logged, err := c.fingerprints(ctx)
	if err != nil {
		return diff, fmt.Errorf("read %s: %w", FileName, err)
	}
	gone := maps.Clone(logged)
	diff.generation, err = catalogue.Editions(ctx, func(e store.Edition) {
		delete(gone, e.Slug)
		if before, live := logged[e.Slug]; !live || before != e.Fingerprint {
			diff.changed = append(diff.changed, change{e.Slug, " " + strings.Join(e.Groups, " ") + " ", e.Fingerprint})
		}
	})
	diff.deleted = slices.Sorted(maps.Keys(gone))
	slices.SortFunc(diff.changed, func(a, b change) int { return strings.Compare(a.slug, b.slug) })
	return diff, err
}

// Published gives the slugs of the records that harvesters have been told of, and that are not withdrawn.
func (c *Changes) Published(ctx context.Context) ([]string, error) {
	logged, err := c.fingerprints(ctx)
	return slices.Collect(maps.Keys(logged)), err
}

func (c *Changes) fingerprints(ctx context.Context) (map[string]int64, error) {
	rows, err := c.db.QueryContext(ctx, `SELECT slug, fingerprint FROM changes WHERE NOT deleted`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	fingerprints := map[string]int64{}
	var slug string
	var fingerprint int64
	for rows.Next() {
		if err := rows.Scan(&slug, &fingerprint); err != nil {
			return nil, err
		}
		fingerprints[slug] = fingerprint
	}
	return fingerprints, rows.Err()
}

// write logs a difference, unless another process has moved the log on from
// seen. The comparing is done before, so that moves at tables need not wait for it.
func (c *Changes) write(ctx context.Context, seen uint64, diff difference) (written bool, err error) {
	tx, err := c.db.BeginTx(ctx, nil)
	if err != nil {
		return false, err
	}
	defer func() { _ = tx.Rollback() }()
	result, err := tx.Exec(`UPDATE changes_seen SET generation = ? WHERE generation = ?`, diff.generation, seen)
	if err != nil {
		return false, err
	}
	if moved, err := result.RowsAffected(); moved == 0 {
		return false, err
	}
	if err := diff.writeTo(tx, time.Now().Unix()); err != nil {
		return false, err
	}
	return true, tx.Commit()
}

func (d difference) writeTo(tx *sql.Tx, now int64) error {
	replace, err := tx.Prepare(`REPLACE INTO changes VALUES (?, ?, FALSE, ?, ?)`)
	if err != nil {
		return err
	}
	defer replace.Close()
	for _, c := range d.changed {
		if _, err := replace.Exec(c.slug, now, c.fingerprint, c.sets); err != nil {
			return err
		}
	}
	slugs, err := json.Marshal(d.deleted)
	if err == nil {
		_, err = tx.Exec(`UPDATE changes SET deleted = TRUE, changed_at = ? WHERE slug IN (SELECT value FROM json_each(?))`, now, string(slugs))
	}
	return err
}
