package index_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/index"
	"example.org/atlas/cmd/internal/index/indextest"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func record(fields ...string) string { return "---\n" + strings.Join(fields, "\n") + "\n---\n" }

const broken = "---\ntitle: [Unclosed\n  {: ]]\n"

// titles lists what a visitor would see.
func titles(t *testing.T, ix *index.Index) string {
	t.Helper()
	records, _, err := ix.Store.List(t.Context(), catalogue.Query{Limit: 100})
	check(t, err)
	var titles []string
	for _, r := range records {
		titles = append(titles, r.Title)
	}
	return strings.Join(titles, ", ")
}

func counts(r index.Report) string {
	return fmt.Sprintf("%d +%d ~%d -%d, %d problems", r.Records, r.Added, r.Changed, r.Removed, len(r.Problems))
}

func set(files fstest.MapFS, name, text string) { files[name] = &fstest.MapFile{Data: []byte(text)} }

func rooted(t testing.TB, dir string) fs.FS {
	t.Helper()
	root, err := os.OpenRoot(dir)
	check(t, err)
	t.Cleanup(func() { _ = root.Close() })
	return root.FS()
}

func save(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func TestUpdateFollowsTheFiles(t *testing.T) {
	files := indextest.Files(map[string]string{
		"traditions/a.md": "# Ayo", "traditions/b/index.md": "# Bao", "traditions/c.md": broken,
		"traditions/d.md": record("title: Draft", "draft: true"), "traditions/.DS_Store": "", "traditions/~$a.md": "# No",
		"traditions/index.html": "", "exported/index.html": "", "exported/records/a.md": "# Ayo",
	})
	ix := indextest.New(t, files)
	generation := ix.Store.Generation()
	expect(t, "at first", titles(t, ix), "Ayo, Bao")
	expect(t, "nothing changed", counts(indextest.Update(t, ix)), "2 +0 ~0 -0, 1 problems")
	expect(t, "generation", ix.Store.Generation(), generation)

	set(files, "traditions/a.md", "# Ayu") // as embedded files change: the same size, and no time
	set(files, "traditions/e.md", "# Epelle")
	delete(files, "traditions/b/index.md")
	expect(t, "three changes", counts(indextest.Update(t, ix)), "2 +1 ~1 -1, 1 problems")
	expect(t, "after them", titles(t, ix), "Ayu, Epelle")

	generation = ix.Store.Generation()
	set(files, "traditions/photo.JPG", "a picture")
	indextest.Update(t, ix)
	expect(t, "a picture begins a generation", ix.Store.Generation() != generation, true)
}

func TestAnEditOfTheSameSizeAndTimeIsSeen(t *testing.T) {
	dir, saved := t.TempDir(), time.Now().Add(-time.Hour)
	ix := indextest.New(t, rooted(t, dir))
	for i, title := range []string{"Dara", "Dadu", "Doki", "Dala"} {
		check(t, os.Chtimes(save(t, dir, "traditions/a.md", "# "+title), saved, saved))
		if i > 1 {
			time.Sleep(60 * time.Millisecond) // long enough for its times to be trusted
		}
		indextest.Update(t, ix)
		expect(t, "title", titles(t, ix), title)
	}
}

// watched counts the files that are opened.
type watched struct {
	fstest.MapFS
	opened *atomic.Int32
}

func (w watched) Open(name string) (fs.File, error) {
	w.opened.Add(1)
	return w.MapFS.Open(name)
}

func TestAnUnchangedFileIsNotReadAgain(t *testing.T) {
	files := watched{fstest.MapFS{"traditions/a.md": {Data: []byte(broken), ModTime: time.Unix(1e9, 0)}}, new(atomic.Int32)}
	data := t.TempDir()
	check(t, indextest.Open(t, data, index.Options{Content: files}).Close())
	ix := indextest.Open(t, data, index.Options{Content: files})
	expect(t, "its problem is still told", counts(indextest.Update(t, ix)), "0 +0 ~0 -0, 1 problems")
	expect(t, "times opened", files.opened.Load(), 1)
}

func TestAPreviewLeavesNothingBehind(t *testing.T) {
	data := t.TempDir()
	files := indextest.Files(map[string]string{
		"traditions/a.md": "# Ayo", "traditions/d.md": record("title: Draft", "draft: true"), "site.md": record("title: Ours"),
	})
	preview := indextest.Open(t, data, index.Options{Content: files, Drafts: true, KeepLastGood: true})
	set(files, "traditions/a.md", broken)
	set(files, "site.md", broken)
	for range 2 {
		expect(t, "problems", len(indextest.Update(t, preview).Problems), 3) // one says that own fields are withheld
		expect(t, "in the preview", titles(t, preview), "Ayo, Draft")
		site, _ := preview.Store.Site(t.Context())
		expect(t, "site", site.Title, "Ours")
	}
	check(t, preview.Close())

	served := indextest.Open(t, data, index.Options{Content: files})
	expect(t, "served afterwards", counts(indextest.Update(t, served)), "0 +0 ~0 -0, 3 problems")
	check(t, served.Close())

	other := indextest.Files(map[string]string{"traditions/a.md": "# Other"})
	expect(t, "with another folder", titles(t, indextest.Open(t, data, index.Options{Content: other})), "Other")
}

func TestOwnGroupsAddToAndReplaceTheBuiltIn(t *testing.T) {
	files := indextest.Files(map[string]string{
		"traditions/a.md": record("title: A", "countries: NG", "category: board-games"),
		"traditions/b.md": record("title: B", "countries: FR", "category: kites"),
	})
	ix := indextest.New(t, files)
	filled := func() (list string) {
		for _, kind := range []catalogue.Kind{catalogue.Region, catalogue.Category} {
			groups, err := ix.Store.Groups(t.Context(), kind)
			check(t, err)
			for _, group := range groups {
				list += strings.Repeat(group.Title+"; ", group.Count)
			}
		}
		return list
	}
	expect(t, "built in", filled(), "Africa: Sahel, West and Central; Europe; Board games; ")
	expect(t, "kites are unknown", len(indextest.Update(t, ix).Problems), 1)

	set(files, "regions/hausaland.md", record("title: Hausaland", "countries: [NG]"))
	set(files, "regions/europe.md", record("title: Europa"))
	set(files, "categories/kites.md", record("title: Kites"))
	expect(t, "problems", len(indextest.Update(t, ix).Problems), 0)
	expect(t, "own", filled(), "Europa; Hausaland; Board games; Kites; ")
}

func TestClashesNameBothFiles(t *testing.T) {
	for name, files := range map[string]map[string]string{
		"one slug":        {"traditions/Dara Game.MD": "# A", "traditions/dara-game/index.md": "# B"},
		"one group":       {"regions/North.md": "# A", "regions/north.markdown": "# B"},
		"another's slug":  {"traditions/a.md": "# A", "traditions/b.md": record("title: B", "former_slugs: a")},
		"one former slug": {"traditions/a.md": record("title: A", "former_slugs: x"), "traditions/b.md": record("title: B", "former_slugs: x")},
		"a draft's":       {"traditions/a.md": "# A", "traditions/b.md": record("title: B", "former_slugs: a", "draft: true")},
	} {
		content := indextest.Files(files)
		problems := indextest.Update(t, indextest.New(t, content)).Problems
		if len(problems) != 1 || problems[0].Severity != catalogue.Error {
			t.Fatalf("%s: %v", name, problems)
		}
		for file := range files {
			expect(t, name+" names "+file, strings.Contains(problems[0].Cause, file), true)
		}
		loaded, err := index.Load(content, nil)
		check(t, err)
		expect(t, "without a database", fmt.Sprint(loaded.Problems), fmt.Sprint(problems))
	}
}

func TestNoLinkLeadsOutsideTheContentFolder(t *testing.T) {
	outside, dir := t.TempDir(), t.TempDir()
	save(t, dir, "kept/README.md", "# Inside")
	save(t, dir, "traditions/a.md", "# Ayo")
	for link, target := range map[string]string{
		"file.md": save(t, outside, "index.md", "# Secret"), "folder": "../../" + filepath.Base(outside),
		"inside.md": "../kept/README.md", "circle.md": "circle.md",
	} {
		if err := os.Symlink(target, filepath.Join(dir, "traditions", link)); err != nil {
			t.Skip(err)
		}
	}
	ix := indextest.New(t, rooted(t, dir))
	expect(t, "served", titles(t, ix), "Ayo, Inside")
	expect(t, "problems", len(indextest.Update(t, ix).Problems), 3)
}
