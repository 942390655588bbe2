package statedb

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Fault is trouble with the disk or a database's files, which only the host can put right.
// Cause names no path, so a visitor may be told it.
type Fault struct{ Cause, Fix string }

func (f *Fault) Error() string { return f.Cause + "; " + f.Fix }

var (
	errFull      = &Fault{"the disk is full", "free some space on it"}
	errQuota     = &Fault{"the disk is full, by a quota or a limit on a file's size", "free some space, or raise the limit"}
	errReadOnly  = &Fault{"the disk or folder is read-only", "let the atlas write there"}
	errRefused   = &Fault{"the disk is full, read-only or failing", "see the system's log"}
	errNotOpened = &Fault{"a database cannot be opened", "see that its folder is there, and that the atlas may write in it"}
	errDamaged   = &Fault{"a database is damaged", "restart the server, which will say what to do"}
	errMoved     = &Fault{
		FileName + " or its log was deleted or replaced while the server ran",
		"stop the server; if " + FileName + " is gone or was replaced, remove its -wal and -shm files and put a backup in its place; then start it again",
	}
)

// FaultOf gives the fault behind an error of SQLite or the system, or nil if it has another cause.
func FaultOf(err error) *Fault {
	fault, _ := faultOf(err)
	return fault
}

// faultOf also gives the error that the fault stands for.
func faultOf(err error) (*Fault, error) {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault, fault
	}
	if number, ok := errors.AsType[syscall.Errno](err); ok {
		return map[syscall.Errno]*Fault{
			syscall.ENOSPC: errFull, syscall.EDQUOT: errQuota, syscall.EFBIG: errQuota, syscall.EROFS: errReadOnly,
		}[number], number
	}
	cause, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return nil, nil
	}
	switch cause.Code() {
	case sqlite3.SQLITE_CONSTRAINT_COMMITHOOK, sqlite3.SQLITE_READONLY_DBMOVED:
		return errMoved, cause
	case sqlite3.SQLITE_IOERR_SHMSIZE: // the log's index could not grow
		return errFull, cause
	}
	return map[int]*Fault{
		sqlite3.SQLITE_FULL: errFull, sqlite3.SQLITE_READONLY: errReadOnly, sqlite3.SQLITE_IOERR: errRefused,
		sqlite3.SQLITE_CORRUPT: errDamaged, sqlite3.SQLITE_NOTADB: errDamaged, sqlite3.SQLITE_CANTOPEN: errNotOpened,
	}[cause.Code()&0xff], cause
}

// Explain words an error for a host, with its fault in place of SQLite's "disk I/O error (4874)".
func Explain(err error) string {
	fault, cause := faultOf(err)
	if fault == nil {
		return err.Error()
	}
	return strings.Replace(err.Error(), cause.Error(), fault.Error(), 1)
}

// Check reports whether a database from [Open] can be read, and would keep a change.
func Check(ctx context.Context, db *sql.DB) error {
	if c, ok := db.Driver().(*connector); ok {
		if err := c.checkFiles(); err != nil {
			return err
		}
		if err := checkDisk(c.path); err != nil {
			return err
		}
	}
	// Pages kept in memory would hide the file's damage.
	var found bool
	return db.QueryRowContext(ctx, `PRAGMA shrink_memory; SELECT EXISTS (SELECT 1 FROM changes)`).Scan(&found)
}

// checkDisk writes a scratch file as the database's log would grow. That keeps no
// move waiting, and the system names a fault more exactly than SQLite does.
func checkDisk(path string) error {
	var end int64
	if log, err := os.Stat(path + "-wal"); err == nil {
		end = log.Size()
	}
	scratch, err := os.CreateTemp(filepath.Dir(path), ".check-*")
	if errors.Is(err, os.ErrPermission) {
		return errReadOnly
	} else if err != nil {
		return err
	}
	defer os.Remove(scratch.Name())
	_, err = scratch.WriteAt(make([]byte, 64<<10), end)
	return errors.Join(err, scratch.Close())
}
