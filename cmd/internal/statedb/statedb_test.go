package statedb_test

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.org/atlas/cmd/internal/statedb"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, path string, statements ...string) *sql.DB {
	t.Helper()
	db, err := statedb.Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { _ = db.Close() })
	for _, statement := range statements {
		_, err := db.Exec(statement)
		check(t, err)
	}
	return db
}

func answer(t *testing.T, db *sql.DB, query string) (value string) {
	t.Helper()
	check(t, db.QueryRow(query).Scan(&value))
	return value
}

const oneChange = `INSERT INTO changes VALUES ('dara', 1, 0, 1, ' ')`

func TestStateIsDurableAndKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a state?#%.db")
	check(t, open(t, path, oneChange).Close())
	got := answer(t, open(t, path), `SELECT slug || journal_mode || synchronous FROM changes, pragma_journal_mode, pragma_synchronous`)
	if got != "darawal2" {
		t.Errorf("got %q", got)
	}
}

func TestSeveralMayCreateItAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), statedb.FileName)
	var starts sync.WaitGroup
	for range 4 {
		starts.Go(func() {
			db, err := statedb.Open(t.Context(), path)
			if err != nil {
				t.Error(err)
				return
			}
			_ = db.Close()
		})
	}
	starts.Wait()
}

func TestAnUnfitFileIsLeftAsItIs(t *testing.T) {
	for name, c := range map[string]struct {
		statement, advice string
		spoil             func([]byte) []byte
	}{
		"newer":     {`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`, "run the newer release", bytes.Clone},
		"foreign":   {`DROP TABLE goose_db_version`, "some other program", bytes.Clone},
		"not a db":  {oneChange, "put a backup in its place", func([]byte) []byte { return bytes.Repeat([]byte("text "), 999) }},
		"cut short": {oneChange, "put a backup in its place", func(data []byte) []byte { return data[:len(data)/2] }},
		"zeroed":    {oneChange, "put a backup in its place", func(data []byte) []byte { clear(data[len(data)/2:]); return data }},
	} {
		path := filepath.Join(t.TempDir(), statedb.FileName)
		check(t, open(t, path, c.statement).Close())
		sound, err := os.ReadFile(path)
		check(t, err)
		before := c.spoil(sound)
		check(t, os.WriteFile(path, before, 0o644))
		if _, err := statedb.Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), c.advice) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", name, err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was written to", name)
		}
	}
}

func TestABackupHoldsWhatWasCommitted(t *testing.T) {
	dir := t.TempDir()
	path, backup := filepath.Join(dir, statedb.FileName), filepath.Join(dir, "backups", "monday.db")
	if err := statedb.Backup(t.Context(), path, backup); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("with nothing to back up: %v", err)
	}
	unfinished, err := open(t, path, oneChange).Begin()
	check(t, err)
	defer func() { check(t, unfinished.Rollback()) }()
	_, err = unfinished.Exec(`DELETE FROM changes`)
	check(t, err)

	check(t, statedb.Backup(t.Context(), path, backup))
	if got := answer(t, open(t, backup), `SELECT slug FROM changes`); got != "dara" {
		t.Errorf("the backup has %q", got)
	}
	if err := statedb.Backup(t.Context(), path, backup); err == nil || !strings.Contains(err.Error(), "never overwrites") {
		t.Errorf("onto an earlier backup: %v", err)
	}
}
