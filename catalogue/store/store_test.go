package store_test

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"reflect"
	"strconv"
	"sync"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, path string, options store.Options) *store.Store {
	t.Helper()
	s := must(store.Open(t.Context(), path, options))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "a catalogue?#%.db") }

// putting gives a fill that adds or replaces records.
func putting(records ...catalogue.Record) func(context.Context, *store.Batch) error {
	return func(_ context.Context, batch *store.Batch) (err error) {
		for _, record := range records {
			if record.Slug == "" {
				record.Slug = catalogue.Slugify(record.Title)
			}
			file := store.File{Path: "traditions/" + record.Slug + ".md"}
			entry := must(store.NewEntry(record, record.Body, []string{"A rule."}, func(_ catalogue.Kind, slug string) string { return slug }))
			err = errors.Join(err, batch.Remove(file.Path), batch.Add(file, entry))
		}
		return err
	}
}

func put(t testing.TB, s *store.Store, records ...catalogue.Record) *store.Store {
	t.Helper()
	if err := s.Update(t.Context(), putting(records...)); err != nil {
		t.Fatal(err)
	}
	return s
}

func storeOf(t testing.TB, records ...catalogue.Record) *store.Store {
	t.Helper()
	return put(t, open(t, newPath(t), store.Options{}), records...)
}

func slugsOf(records []catalogue.Record) (slugs []string) {
	for _, record := range records {
		slugs = append(slugs, record.Slug)
	}
	return slugs
}

var dara = catalogue.Record{
	Slug: "dara", File: "traditions/dara.md", Title: "Dara", Language: "ha", Summary: "Three in a row.",
	AlsoKnownAs: []catalogue.Name{{Name: "Doki", Language: "ha"}}, Countries: []string{"NG", "NE"}, Region: "sahel",
	Communities: []string{"Hausa"}, Category: "board-games", Collections: []string{"mills"}, Game: "dara",
	Creators: []string{"Guild, North"}, Contributors: []string{"A reader"}, EnteredBy: "A clerk", Rights: "Shared", License: "CC0-1.0",
	Sources: []catalogue.Source{{Title: "A book"}}, References: []string{"Another"}, Images: []catalogue.Image{{File: "a.jpg"}},
	FormerSlugs: []string{"derrah"}, Body: "Stones\x00 <b>in</b> sand.", Extra: map[string]any{"players": []any{"2"}},
}

func TestARecordComesBackWholeByEveryKey(t *testing.T) {
	s, ctx := storeOf(t, dara, catalogue.Record{Title: "A variant", Game: "dara"}, catalogue.Record{Title: "Royal game", Game: "ur"}), t.Context()
	for _, got := range []catalogue.Record{must(s.Record(ctx, "dara")), must(s.RecordOfGame(ctx, "dara"))} {
		if !reflect.DeepEqual(got, dara) {
			t.Errorf("got %+v\nwant %+v", got, dara)
		}
	}
	got := []string{must(s.Redirect(ctx, "derrah")), must(s.SlugOfFile(ctx, dara.File)), must(s.RecordOfGame(ctx, "ur")).Slug}
	if want := []string{"dara", "dara", "royal-game"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestChangingARecordChangesNoOther(t *testing.T) {
	s := storeOf(t, dara)
	for range 3 {
		got := must(s.Record(t.Context(), "dara"))
		if !reflect.DeepEqual(got, dara) {
			t.Fatalf("got %+v", got)
		}
		got.Countries[0], got.AlsoKnownAs[0].Name, got.Extra["players"] = "FR", "Other", "9"
	}
}

func TestTheSchemaCanBeQueried(t *testing.T) {
	path := filepath.Join(t.TempDir(), "catalogue.db")
	s := open(t, path, store.Options{})
	put(t, s, dara, dara)
	put(t, s, dara) // leaves no row of an earlier version
	db := must(sql.Open("sqlite", path))
	defer db.Close()
	for query, want := range map[string]string{
		`title || rights || license AS v FROM records`:  "DaraSharedCC0-1.0",
		`name || language AS v FROM names`:              "Dokiha",
		`country || name AS v FROM places`:              "NGNigeria|NENiger",
		`name AS v FROM communities`:                    "Hausa",
		`collection AS v FROM collections`:              "mills",
		`rule AS v FROM rules`:                          "A rule.",
		`title AS v FROM sources`:                       "A book",
		`role || ' ' || name AS v FROM contributors`:    "creator Guild, North|contributor A reader|entered_by A clerk",
		`count(*) AS v FROM name_search('name:doki')`:   "1",
		`count(*) AS v FROM text_search('stones sand')`: "1",
	} {
		var got string
		if err := db.QueryRow(`SELECT group_concat(v, '|') FROM (SELECT ` + query + `)`).Scan(&got); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", query, got, err, want)
		}
	}
}

func TestAnotherProcessShowsNoDraftOfAPreview(t *testing.T) {
	path, ctx, draft := newPath(t), t.Context(), dara
	draft.Draft = true
	preview := put(t, open(t, path, store.Options{Drafts: true}), draft)
	if _, err := preview.Record(ctx, "dara"); err != nil {
		t.Errorf("the preview lacks its draft: %v", err)
	}
	must(preview.Editions(ctx, func(e store.Edition) { t.Errorf("%s is offered to harvesters", e.Slug) }))

	public := open(t, path, store.Options{})
	_, bySlug := public.Record(ctx, "dara")
	_, byGame := public.RecordOfGame(ctx, "dara")
	_, byFormerSlug := public.Redirect(ctx, "derrah")
	_, byFile := public.SlugOfFile(ctx, dara.File)
	for i, err := range []error{bySlug, byGame, byFormerSlug, byFile} {
		if !errors.Is(err, catalogue.ErrNotFound) {
			t.Errorf("look-up %d: %v", i, err)
		}
	}
	_, listed, _ := public.List(ctx, catalogue.Query{Limit: 9})
	_, found, _ := public.Search(ctx, "dara", 0, 9)
	if listed+found+len(must(public.Slugs(ctx, 0, 9)))+len(must(public.Groups(ctx, catalogue.Collection))) > 0 {
		t.Error("a draft is listed, found or counted")
	}
}

func TestGenerationFollowsAnotherProcess(t *testing.T) {
	path := newPath(t)
	server, indexer := open(t, path, store.Options{}), open(t, path, store.Options{})
	for n := 1; n <= 5; n++ {
		before := server.Generation()
		put(t, indexer, catalogue.Record{Title: strconv.Itoa(n), Category: "c"})
		if server.Generation() == before {
			t.Fatal("a change went unseen")
		}
		if got := must(server.Groups(t.Context(), catalogue.Category))[0].Count; got != n {
			t.Fatalf("counted %d, want %d", got, n)
		}
	}
	before := server.Generation()
	if put(t, indexer); server.Generation() != before {
		t.Error("an update that changed nothing began a generation")
	}
}

func TestAFailedUpdateLeavesNothing(t *testing.T) {
	s, failure := storeOf(t, dara), errors.New("stopped")
	err := s.Update(t.Context(), func(ctx context.Context, batch *store.Batch) error {
		return errors.Join(batch.Remove(dara.File), putting(catalogue.Record{Title: "Dadu"})(ctx, batch), failure)
	})
	if got := must(s.Slugs(t.Context(), 0, 9)); !errors.Is(err, failure) || !reflect.DeepEqual(got, []string{"dara"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestReadersSeeWholeUpdatesAndNeverFail(t *testing.T) {
	version := func(n int) (records []catalogue.Record) {
		for i := range 10 {
			records = append(records, catalogue.Record{Title: "Game " + strconv.Itoa(i), Summary: strconv.Itoa(n)})
		}
		return records
	}
	s := storeOf(t, version(0)...)
	updating, done := context.WithCancel(t.Context())
	var readers sync.WaitGroup
	for range 3 {
		readers.Go(func() {
			for updating.Err() == nil {
				records, _, listErr := s.List(t.Context(), catalogue.Query{Limit: 10})
				_, found, searchErr := s.Search(t.Context(), "game", 0, 2)
				if err := errors.Join(listErr, searchErr); err != nil || found != 10 || len(records) != 10 || records[0].Summary != records[9].Summary {
					t.Errorf("found %d, listed %v, error %v", found, records, err)
					return
				}
			}
		})
	}
	for n := range 10 {
		put(t, s, version(n+1)...)
	}
	done()
	readers.Wait()
}
