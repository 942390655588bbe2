package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/store"
)

func rewriting(change func([]byte) []byte) func(string) error {
	return func(path string) error {
		err := os.WriteFile(path, change(must(os.ReadFile(path))), 0o644)
		must(0, err)
		return os.Chtimes(path, time.Time{}, time.Now().Add(time.Second))
	}
}

var faults = map[string]func(path string) error{
	"deleted":      os.Remove,
	"emptied":      rewriting(func([]byte) []byte { return nil }),
	"no database":  rewriting(func([]byte) []byte { return bytes.Repeat([]byte("nonsense"), 9000) }),
	"cut short":    rewriting(func(data []byte) []byte { return data[:len(data)/2] }),
	"pages zeroed": rewriting(func(data []byte) []byte { clear(data[len(data)/8:]); return data }),
}

type logged struct{ strings.Builder }

func (l *logged) logger() *slog.Logger { return slog.New(slog.NewTextHandler(l, nil)) }

func (l *logged) expectOneRebuild(t *testing.T) {
	t.Helper()
	if strings.Count(l.String(), `msg="rebuilding the catalogue"`) != 1 || !strings.Contains(l.String(), "cause=") {
		t.Errorf("the log says %q", l.String())
	}
}

func TestAFaultyFileIsReplacedOnOpening(t *testing.T) {
	all := map[string]func(string) error{
		"another schema": func(path string) error {
			db := must(sql.Open("sqlite", path))
			must(db.Exec(`PRAGMA user_version = 2`))
			return db.Close()
		},
	}
	maps.Copy(all, faults)
	for name, spoil := range all {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "catalogue.db")
			must(0, put(t, open(t, path, store.Options{}), dara).Close())
			must(0, spoil(path))
			var log logged
			s := open(t, path, store.Options{Log: log.logger()})
			if s.Generation() != 0 || s.Ping(t.Context()) != nil {
				t.Fatal("the faulty file is still in use")
			}
			if name != "deleted" && name != "emptied" { // which are no different from a first start
				log.expectOneRebuild(t)
			}
			if got := must(put(t, s, dara).Record(t.Context(), "dara")); got.Body != dara.Body {
				t.Errorf("got %q", got.Body)
			}
		})
	}
}

func TestASoundCopyIsKept(t *testing.T) {
	path, copied := newPath(t), newPath(t)
	must(0, put(t, open(t, path, store.Options{}), dara).Close())
	must(0, os.WriteFile(copied, must(os.ReadFile(path)), 0o644))
	if _, err := open(t, copied, store.Options{}).Record(t.Context(), "dara"); err != nil {
		t.Error(err)
	}
}

func TestAFaultWhileServingIsMendedWithoutAFailure(t *testing.T) {
	for name, spoil := range faults {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			refilled := catalogue.Record{Slug: "dara", Title: "Refilled"}
			var log logged
			s := put(t, open(t, path, store.Options{Refill: putting(refilled), Log: log.logger()}), dara)
			must(0, spoil(path))
			var readers sync.WaitGroup
			for range 4 {
				readers.Go(func() {
					if hits, _, err := s.Search(t.Context(), "refilled", 0, 1); err != nil || len(hits) != 1 {
						t.Errorf("got %v, %v", hits, err)
					}
				})
			}
			readers.Wait()
			log.expectOneRebuild(t)
		})
	}
}

func TestAFailedRebuildIsAnErrorAndIsTriedAgain(t *testing.T) {
	path, trouble := newPath(t), errors.New("no room")
	s := put(t, open(t, path, store.Options{Refill: func(ctx context.Context, batch *store.Batch) error {
		return errors.Join(putting(dara)(ctx, batch), trouble)
	}}), dara)
	must(0, os.Remove(path))
	s.Generation()
	if err := s.Ping(t.Context()); !errors.Is(err, trouble) {
		t.Errorf("got %v", err)
	}
	trouble = nil
	if _, err := s.Record(t.Context(), "dara"); err != nil {
		t.Error(err)
	}
}

func TestAServerFollowsAFileThatAnotherProcessRebuilt(t *testing.T) {
	path := newPath(t)
	server := put(t, open(t, path, store.Options{Refill: putting()}), dara)
	before := server.Generation()
	must(0, os.Remove(path))
	must(0, put(t, open(t, path, store.Options{}), catalogue.Record{Title: "Dadu"}).Close())
	for server.Generation() <= before { // it follows in the background
		time.Sleep(time.Millisecond)
	}
	if _, err := server.Record(t.Context(), "dadu"); err != nil {
		t.Error(err)
	}
}
