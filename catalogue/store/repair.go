package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"golang.org/x/sync/singleflight"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"example.org/atlas/catalogue"
)

// The faults, besides those that SQLite reports, for which a file is rebuilt.
var (
	errDamaged  = errors.New("it is damaged")
	errOutdated = errors.New("it is from another release")
	errGone     = errors.New("it was deleted or replaced")
)

func isFault(err error) bool {
	return errors.Is(err, errDamaged) || errors.Is(err, errOutdated) || errors.Is(err, errGone) ||
		hasCode(err, sqlite3.SQLITE_CORRUPT) || hasCode(err, sqlite3.SQLITE_NOTADB) ||
		hasCode(err, sqlite3.SQLITE_ERROR) && strings.Contains(err.Error(), "no such table") // it was emptied
}

func hasCode(err error, code int) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	return ok && fault.Code()&0xff == code
}

// openSound opens the file at path or, if that is faulty, an empty one in its place.
func (s *Store) openSound(ctx context.Context, path string) (*database, error) {
	db, err := openDatabase(ctx, path)
	if isFault(err) {
		return s.startAfresh(ctx, path, err)
	}
	return db, err
}

func (s *Store) startAfresh(ctx context.Context, path string, fault error) (*database, error) {
	s.options.Log.Warn("rebuilding the catalogue", "file", path, "cause", fault)
	if errors.Is(fault, errGone) { // another process may have rebuilt it already
		return s.openSound(ctx, path)
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return openDatabase(ctx, path)
}

// rebuild puts a sound, filled database in place of a faulty one. If that fails, the faulty one
// stays, closed: better an error, and another try, than an atlas that seems empty.
func (s *Store) rebuild(ctx context.Context, faulty *database, fault error, fill func(context.Context, *Batch) error) error {
	faulty.fault.Store(&fault)
	_ = faulty.close()
	db, err := s.startAfresh(ctx, faulty.path, fault)
	if err != nil {
		return err
	}
	if err := db.update(ctx, s.options, fill); err != nil {
		return errors.Join(err, db.close())
	}
	s.db.Store(db)
	return nil
}

// isFaulty notes a reader's error if it is a fault of the file, and reports whether a repair would help.
func (s *Store) isFaulty(db *database, err error) bool {
	if err == nil || errors.Is(err, catalogue.ErrNotFound) {
		return false
	}
	if err = cmp.Or(db.knownFault(), err); isFault(err) {
		db.fault.CompareAndSwap(nil, &err)
	}
	return isFault(err) && s.options.Refill != nil
}

// repair starts an update, unless one that it started is still under way.
func (s *Store) repair() <-chan singleflight.Result {
	return s.repairs.DoChan("", func() (any, error) { return nil, s.Update(context.Background(), s.options.Refill) })
}

// longestWait is how long a reader waits for a repair, or a search for its turn.
const longestWait = 5 * time.Second

func (s *Store) awaitRepair(ctx context.Context) error {
	select {
	case repaired := <-s.repair():
		return repaired.Err
	case <-time.After(longestWait):
		return fmt.Errorf("%w: it is being rebuilt", catalogue.ErrBusy)
	case <-ctx.Done():
		return ctx.Err()
	}
}
