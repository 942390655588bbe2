package importer_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/index"
)

// The first release made this folder's content from its sources, which then lay
// in /tmp/archive, and its exports from that content and marbles.md. Never edit them.
const firstRelease = "testdata/first-release/"

func (d *workspace) read(name string) string {
	d.Helper()
	data, err := os.ReadFile(name)
	d.must(err)
	return string(data)
}

func TestTheFirstReleasesImportLogGoesOnWorking(t *testing.T) {
	inLog := func(path string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(path)))[:16] }
	for _, moved := range []bool{false, true} {
		d := newWorkspace(t)
		d.must(os.CopyFS(d.options.Content, os.DirFS(firstRelease+"content")))
		d.edit("cups.md", "old", "mine")
		for _, name := range []string{"numbered.csv", "named.csv", "plain.csv", "items.json"} {
			newer := strings.NewReplacer("Pegs,NG,old", "Pins,NG,new", "Kites,old", "Flags,new", "Cups,IN,old", "Cups,IN,new",
				"Song,old", "Song,new", `"Tops"`, `"Whips"`, `"old"`, `"new"`).Replace(d.read(firstRelease + "sources/" + name))
			source := d.save(name, newer)
			if moved {
				d.options.Replaces = "/tmp/archive/" + name
			} else {
				d.save("content/.imports.jsonl", strings.ReplaceAll(d.files()[".imports.jsonl"], inLog("/tmp/archive/"+name), inLog(source)))
			}
			d.run(source)
		}
		d.expectSlugs("cups", "hoops-amp-sticks", "kites", "pegs", "song", "tops")
		for name, want := range map[string]string{"pegs.md": "new", "kites.md": "new", "song.md": "new", "tops.md": "new", "cups.md": "mine"} {
			d.expectSummary(name, want)
		}
		d.expectIn(d.files()["traditions/hoops-amp-sticks.md"], "title: Hoops & sticks")
	}
}

func TestTheFirstReleasesExportsImportWhole(t *testing.T) {
	original := newWorkspace(t)
	original.must(os.CopyFS(original.options.Content, os.DirFS(firstRelease+"content")))
	original.save("content/traditions/marbles.md", original.read(firstRelease+"marbles.md"))
	for _, name := range []string{"export.csv", "export.json"} {
		d := newWorkspace(t)
		content, err := index.Load(os.DirFS(original.options.Content), nil)
		d.must(err)
		d.options.Vocabulary = catalogue.NewVocabulary(content.Groups, nil)
		d.run(filepath.FromSlash(firstRelease+name), "7 written, 0 unchanged, 0 skipped")
		if got, want := d.published(), original.published(); got != want {
			t.Errorf("%s gave\n%s\nwant\n%s", name, got, want)
		}
	}
}
