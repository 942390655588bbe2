package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// Update calls fill in one transaction, which is kept only if fill succeeds.
// Readers see the old catalogue until then. If the file turns out to be
// damaged, fill is called again on an empty one. fill must not use the Store.
func (s *Store) Update(ctx context.Context, fill func(context.Context, *Batch) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.closed {
		return errors.New("the catalogue is closed")
	}
	db := s.db.Load()
	err := db.knownFault()
	if err == nil {
		err = db.update(ctx, s.options, fill)
	}
	if isFault(err) {
		err = s.rebuild(ctx, db, err, fill)
	}
	if err != nil {
		return fmt.Errorf("update %s: %w", db.path, err)
	}
	s.polling.Lock()
	defer s.polling.Unlock()
	s.poll()
	return nil
}

func (db *database) update(ctx context.Context, options Options, fill func(context.Context, *Batch) error) error {
	b := &Batch{export: options.Export, statements: map[string]*sql.Stmt{}, queued: map[string][][]any{}, unspelled: map[string]bool{}}
	err := transact(ctx, db.writer, func(tx *sql.Tx) error {
		if err := tx.QueryRow(`SELECT coalesce(max(id), 0) FROM files`).Scan(&b.oldIDs); err != nil {
			return err
		}
		b.tx, b.lastID = tx, b.oldIDs
		if err := fill(ctx, b); err != nil {
			return err
		}
		return b.finish()
	})
	if len(b.statements) > 0 {
		seenByAll := time.After(pollEvery)
		// Emptying the log gives its space back, also that of a failed update.
		// If a reader or a full disk prevents it, a later update will do it.
		_, _ = db.writer.Exec(`PRAGMA busy_timeout = 1000; PRAGMA wal_checkpoint(TRUNCATE)`)
		<-seenByAll
	}
	return err
}
