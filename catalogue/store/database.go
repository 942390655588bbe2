package store

import (
	"cmp"
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"example.org/atlas/catalogue"
)

//go:embed schema.sql
var schema string

var schemaVersion = int(crc32.ChecksumIEEE([]byte(schema))>>1 | 1)

// The long time-out lets an update wait for that of another process.
const settings = "?_pragma=busy_timeout(600000)&_pragma=synchronous(normal)"

const mostReaders = 16

// database is one catalogue file and its connections.
type database struct {
	path string
	file fs.FileInfo
	// poller reads only the generation, so that a cached page never waits for a reader.
	readers, poller, writer *sql.DB
	// fault is set once the file is known to need rebuilding.
	fault atomic.Pointer[error]
}

func openDatabase(ctx context.Context, path string) (db *database, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		// The log of a deleted file must not be played into a new one. An earlier release left the seal.
		for _, suffix := range []string{"-wal", "-shm", "-seal"} {
			_ = os.Remove(path + suffix)
		}
	}
	pool := func(more string, most, idle int) *sql.DB {
		opened, _ := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+settings+more) // it connects later
		opened.SetMaxOpenConns(most)
		opened.SetMaxIdleConns(idle)
		return opened
	}
	readers := min(2+runtime.GOMAXPROCS(0), mostReaders)
	db = &database{
		path: path, readers: pool("&mode=rw", readers, readers), poller: pool("&mode=rw", 1, 1),
		writer: pool("&_txlock=immediate&_pragma=secure_delete(on)&_pragma=cache_size(-32000)", 1, 0), // its large cache goes with it
	}
	err = db.check(ctx)
	// SQLite does not wait when two processes create the file at once.
	for try := 0; try < 100 && hasCode(err, sqlite3.SQLITE_BUSY); try++ {
		time.Sleep(20 * time.Millisecond)
		err = db.check(ctx)
	}
	if err == nil {
		db.file, err = os.Stat(path)
	}
	if err != nil {
		return nil, errors.Join(err, db.close())
	}
	return db, nil
}

const selectVersion = `SELECT user_version FROM pragma_user_version WHERE EXISTS (SELECT 1 FROM sqlite_schema)`

// selectVerdict checks every table's pages. It passes over what FTS5 keeps in them, which would take four times as long.
const selectVerdict = `SELECT coalesce(min(quick_check), 'ok') FROM sqlite_schema, pragma_quick_check(name)
	WHERE type = 'table' AND rootpage > 0 AND quick_check <> 'ok'`

// check gives an empty file its tables, and has SQLite look through any other.
func (db *database) check(ctx context.Context) error {
	var version int
	var verdict string
	err := db.writer.QueryRowContext(ctx, selectVersion).Scan(&version)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return db.create(ctx)
	case err == nil && version != schemaVersion:
		return errOutdated
	case err == nil:
		err = db.writer.QueryRowContext(ctx, selectVerdict).Scan(&verdict)
	}
	if hasCode(err, sqlite3.SQLITE_ERROR) || err == nil && verdict != "ok" {
		return fmt.Errorf("%w: %s", errDamaged, cmp.Or(verdict, fmt.Sprint(err)))
	}
	return err
}

func (db *database) create(ctx context.Context) error {
	if _, err := db.writer.ExecContext(ctx, `PRAGMA page_size = 16384; PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	return transact(ctx, db.writer, func(tx *sql.Tx) error {
		if err := tx.QueryRow(selectVersion).Scan(new(int)); !errors.Is(err, sql.ErrNoRows) {
			return err // or another process was first
		}
		_, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d", schema, schemaVersion))
		return err
	})
}

// knownFault gives the reason to rebuild the file, if there is one.
func (db *database) knownFault() error {
	if now, err := os.Stat(db.path); errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(now, db.file) {
		return errGone
	}
	if fault := db.fault.Load(); fault != nil {
		return *fault
	}
	return nil
}

func (db *database) close() error {
	return errors.Join(db.readers.Close(), db.poller.Close(), db.writer.Close())
}

// read gives catalogue.ErrNotFound for a row that is not there.
func (db *database) read(ctx context.Context, queries func(*sql.Tx) error) error {
	if fault := db.fault.Load(); fault != nil {
		return fmt.Errorf("read %s: %w", db.path, *fault)
	}
	err := transact(ctx, db.readers, queries)
	if errors.Is(err, sql.ErrNoRows) {
		return catalogue.ErrNotFound
	}
	return err
}

func transact(ctx context.Context, pool *sql.DB, work func(*sql.Tx) error) error {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// A cancelled transaction would end on another goroutine, after this has returned.
	tx, err := conn.BeginTx(context.Background(), nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// eachRow scans every row of a query into columns, and calls visit after each.
func eachRow(tx *sql.Tx, query string, args, columns []any, visit func() error) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

const selectFact = `SELECT value FROM facts WHERE name = ?`
