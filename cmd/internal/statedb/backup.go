package statedb

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup copies the database at path, as it stood at one moment, to a new
// file. It may be in use meanwhile. The copy appears whole or not at all.
func Backup(ctx context.Context, path, to string) error {
	if err := inspect(ctx, path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s to back up; name the server's data folder with --data", path)
	} else if err != nil {
		return err
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s exists, and a backup never overwrites; choose another name", to)
	}
	if err := copyTo(ctx, path, to); err != nil {
		return fmt.Errorf("back up to %s: %w", to, err)
	}
	return nil
}

func copyTo(ctx context.Context, path, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	partial, err := os.CreateTemp(filepath.Dir(to), ".backup-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	db, err := openReadOnly(path)
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, partial.Name()); err != nil {
		return err
	}
	if err := errors.Join(partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), to)
}
