package index_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/oai"
	"example.org/atlas/cmd/internal/index"
	"example.org/atlas/cmd/internal/index/indextest"
	"example.org/atlas/cmd/internal/statedb"
)

// everything is all that can be seen of an index.
func everything(t *testing.T, ix *index.Index) string {
	t.Helper()
	problems := indextest.Update(t, ix).Problems
	records, _, listErr := ix.Store.List(t.Context(), catalogue.Query{Limit: 100})
	hits, _, searchErr := ix.Store.Search(t.Context(), "oware", 0, 100)
	facets, facetsErr := ix.Store.Facets(t.Context(), catalogue.Filter{})
	redirect, redirectErr := ix.Store.Redirect(t.Context(), "old")
	return fmt.Sprint(problems, records, hits, facets, redirect, listErr, searchErr, facetsErr, redirectErr)
}

func TestAnyHistoryOfEditsGivesWhatAFreshIndexDoes(t *testing.T) {
	paths := []string{"traditions/a.md", "traditions/A.markdown", "traditions/a/index.md", "traditions/b.md", "traditions/c.md", "regions/r.md"}
	texts := []string{
		"# Oware", "# Owari", broken, record("title: D", "draft: true"), record("title: E", "former_slugs: [old, b]"),
		record("title: F", "countries: [GH]") + "Like oware.", record("title: G", "region: r"),
	}
	random, files := rand.New(rand.NewPCG(3, 4)), fstest.MapFS{}
	ix := indextest.New(t, files)
	for range 12 {
		for range 5 {
			if path := paths[random.IntN(len(paths))]; random.IntN(4) == 0 {
				delete(files, path)
			} else {
				set(files, path, texts[random.IntN(len(texts))])
			}
			indextest.Update(t, ix)
		}
		expect(t, "after edits", everything(t, ix), everything(t, indextest.New(t, files)))
	}
}

// sinceLastLook lists the changes logged since it was last called.
func sinceLastLook(t *testing.T, ix *index.Index) (list string) {
	t.Helper()
	indextest.Update(t, ix)
	items, err := statedb.NewChanges(ix.State).Items(t.Context(), oai.Selection{From: time.Unix(1, 0), Until: time.Now()}, 100)
	check(t, err)
	slices.SortFunc(items, func(a, b oai.Item) int { return strings.Compare(a.Slug, b.Slug) })
	for _, item := range items {
		list += map[bool]string{false: "+", true: "-"}[item.Deleted] + item.Slug
	}
	_, err = ix.State.Exec(`UPDATE changes SET changed_at = 0`)
	check(t, err)
	return list
}

func TestDatesChangeOnlyWithRecordsAndSurviveARebuild(t *testing.T) {
	files := indextest.Files(map[string]string{
		"traditions/a.md": "# A", "traditions/b.md": "# B", "traditions/c.md": "# C", "traditions/d.md": record("title: D", "draft: true"),
	})
	data, options := t.TempDir(), index.Options{Content: files, Drafts: true}
	ix := indextest.Open(t, data, options)
	expect(t, "published", sinceLastLook(t, ix), "+a+b+c")

	delete(files, "traditions/a.md")
	set(files, "traditions/a/index.md", record("# moved, and a comment added", `Title: "A"`))
	expect(t, "the same record in another file", sinceLastLook(t, ix), "")

	set(files, "traditions/a/index.md", "# A\n\nMore.")
	set(files, "traditions/b.md", record("title: B", "draft: true"))
	expect(t, "edited and withdrawn", sinceLastLook(t, ix), "+a-b")

	check(t, ix.Close())
	check(t, os.Remove(filepath.Join(data, index.CatalogueFile)))
	delete(files, "traditions/c.md")
	ix = indextest.Open(t, data, options)
	expect(t, "rebuilt", sinceLastLook(t, ix), "-c")
	withdrawn, err := statedb.NewChanges(ix.State).Item(t.Context(), "b")
	expect(t, "b is still deleted", withdrawn.Deleted && err == nil, true)

	set(files, "traditions/c.md", "# C")
	expect(t, "brought back", sinceLastLook(t, ix), "+c")
}
