//go:build unix

package statedb_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.org/atlas/cmd/internal/statedb"
)

const largeChange = `REPLACE INTO changes VALUES ('ur', 1, 0, 1, hex(randomblob(500000)))`

func expectFault(t *testing.T, err error, cause string) {
	t.Helper()
	if fault := statedb.FaultOf(err); fault == nil || !strings.Contains(fault.Cause, cause) || !strings.Contains(statedb.Explain(err), fault.Fix) {
		t.Errorf("got %v, want a fault that says %q", err, cause)
	}
}

func TestNothingIsCommittedToFilesThatAreGone(t *testing.T) {
	for name, spoil := range map[string]func(path, backup string) error{
		"deleted":        func(path, _ string) error { return os.Remove(path) },
		"log deleted":    func(path, _ string) error { return os.Remove(path + "-wal") },
		"index deleted":  func(path, _ string) error { return os.Remove(path + "-shm") },
		"folder deleted": func(path, _ string) error { return os.RemoveAll(filepath.Dir(path)) },
		"replaced":       func(path, backup string) error { return os.Rename(backup, path) },
		"copied over": func(path, backup string) error {
			data, err := os.ReadFile(backup)
			return errors.Join(err, os.WriteFile(path, data, 0o644))
		},
	} {
		t.Run(name, func(t *testing.T) {
			path, backup := filepath.Join(t.TempDir(), statedb.FileName), filepath.Join(t.TempDir(), "backup.db")
			check(t, open(t, backup).Close())
			db := open(t, path, largeChange, `PRAGMA wal_checkpoint`)
			check(t, statedb.Check(t.Context(), db))
			begun, err := db.Begin()
			check(t, err)
			_, err = begun.Exec(oneChange)
			check(t, err)

			check(t, spoil(path, backup))
			_, err = db.Conn(t.Context())
			expectFault(t, err, "deleted or replaced")
			expectFault(t, begun.Commit(), "deleted or replaced")
			_, err = db.Exec(oneChange)
			expectFault(t, err, "deleted or replaced")
			expectFault(t, statedb.Check(t.Context(), db), "deleted or replaced")
		})
	}
}

func TestStoppingSavesWhatADeletedLogHeld(t *testing.T) {
	path := filepath.Join(t.TempDir(), statedb.FileName)
	db := open(t, path, oneChange)
	check(t, errors.Join(os.Remove(path+"-wal"), os.Remove(path+"-shm"), db.Close()))
	if got := answer(t, open(t, path), `SELECT slug FROM changes`); got != "dara" {
		t.Errorf("got %q", got)
	}
}

func TestALinkedFileAndAnEmptyPoolAreNoFault(t *testing.T) {
	target, path := filepath.Join(t.TempDir(), "elsewhere.db"), filepath.Join(t.TempDir(), statedb.FileName)
	check(t, errors.Join(open(t, target).Close(), os.Symlink(target, path)))
	db := open(t, path)
	db.SetMaxIdleConns(0)
	check(t, open(t, target).Close()) // as "atlas index" does beside a server
	_, err := db.Exec(oneChange)
	check(t, errors.Join(err, statedb.Check(t.Context(), db)))
}

func TestAFullDiskIsNamedUntilThereIsRoom(t *testing.T) {
	path := filepath.Join(t.TempDir(), statedb.FileName)
	db := open(t, path, largeChange)
	var usual syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 500_000, Max: usual.Max}))
	_, writing := db.Exec(oneChange)
	checking := statedb.Check(t.Context(), db)
	backingUp := statedb.Backup(t.Context(), path, path+".copy")
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	for _, err := range []error{writing, checking, backingUp} {
		expectFault(t, err, "the disk is full")
	}
	_, err := db.Exec(oneChange)
	check(t, errors.Join(err, statedb.Check(t.Context(), db)))
}
