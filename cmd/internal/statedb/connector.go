package statedb

import (
	"context"
	"database/sql/driver"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"modernc.org/sqlite"
)

// connector opens the pool's connections, and lets none of them commit once the database's files
// are no longer in their folder: SQLite would go on writing to files that no restart will find.
type connector struct {
	sqlite driver.Connector
	path   string

	mu sync.Mutex
	// first stays open, or SQLite itself would remove its log whenever the pool is empty.
	first driver.Conn
	// files are the database and its log, by path, as they were last seen.
	files map[string]fs.FileInfo
}

// Driver gives the connector itself, which is how [Check] finds it behind a *sql.DB.
func (c *connector) Driver() driver.Driver { return c }

func (c *connector) Open(string) (driver.Conn, error) { return c.Connect(context.Background()) }

func (c *connector) Connect(ctx context.Context) (driver.Conn, error) {
	if err := c.openFirst(ctx); err != nil {
		return nil, err
	}
	// A new connection would make an empty database, or join a stranger's to our log.
	if err := c.checkFiles(); err != nil {
		return nil, err
	}
	conn, err := c.sqlite.Connect(ctx)
	if err != nil {
		return nil, err
	}
	conn.(sqlite.HookRegisterer).RegisterCommitHook(func() int32 {
		if c.checkFiles() != nil {
			return 1 // roll back, with SQLITE_CONSTRAINT_COMMITHOOK
		}
		return 0
	})
	return conn, nil
}

func (c *connector) openFirst(ctx context.Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.first != nil {
		return nil
	}
	conn, err := c.sqlite.Connect(ctx)
	if err != nil {
		return err
	}
	_, err = conn.(driver.ExecerContext).ExecContext(ctx, `SELECT 1 FROM sqlite_schema`, nil) // a read opens the log
	files := map[string]fs.FileInfo{}
	for _, path := range c.paths() {
		if err == nil {
			files[path], err = os.Stat(path)
		}
	}
	if err != nil {
		_ = conn.Close()
		return err
	}
	c.first, c.files = conn, files
	return nil
}

// paths are those of the database and its log, which lies beside the file that a link leads to.
func (c *connector) paths() []string {
	target, err := filepath.EvalSymlinks(c.path)
	if err != nil {
		target = c.path
	}
	return []string{c.path, target + "-wal", target + "-shm"}
}

// checkFiles never opens one: closing it again would drop SQLite's locks.
func (c *connector) checkFiles() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for path, before := range c.files {
		now, err := os.Stat(path)
		// Nothing of ours makes the database smaller, so then another was copied over it.
		if err != nil || !os.SameFile(before, now) || path == c.path && now.Size() < before.Size() {
			return errMoved
		}
		c.files[path] = now
	}
	return nil
}

func (c *connector) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.first == nil {
		return nil
	}
	return c.first.Close()
}
