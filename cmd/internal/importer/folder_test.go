package importer_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/importer"
	"example.org/atlas/cmd/internal/index"
)

// workspace is a curator's files: sources, and a content folder beside them.
type workspace struct {
	*testing.T
	dir     string
	options importer.Options
}

func newWorkspace(t *testing.T) *workspace {
	dir := t.TempDir()
	groups := []catalogue.Group{{Kind: catalogue.Category, Slug: "board-games", Title: "Board games"}}
	return &workspace{t, dir, importer.Options{Content: filepath.Join(dir, "content"), Vocabulary: catalogue.NewVocabulary(groups, []string{"dara"})}}
}

func (d *workspace) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *workspace) save(name, text string) string {
	d.Helper()
	name = filepath.Join(d.dir, name)
	d.must(os.MkdirAll(filepath.Dir(name), 0o755))
	d.must(os.WriteFile(name, []byte(text), 0o644))
	return name
}

// try gives the report as it is printed.
func (d *workspace) try(source string) (string, error) {
	d.options.Source = source
	report, err := importer.Run(d.Context(), d.options)
	var printed strings.Builder
	report.Print(&printed)
	return printed.String(), err
}

// run imports, and expects the report to hold each of the phrases.
func (d *workspace) run(source string, phrases ...string) string {
	d.Helper()
	report, err := d.try(source)
	d.must(err)
	d.expectIn(report, phrases...)
	return report
}

// refuse expects an error with the phrase, and that no file changes.
func (d *workspace) refuse(source, phrase string) {
	d.Helper()
	before := d.files()
	_, err := d.try(source)
	if d.expectIn(fmt.Sprint(err), phrase); !maps.Equal(before, d.files()) {
		d.Errorf("the folder changed: %q", d.files())
	}
}

// published is all that readers get of the folder's records.
func (d *workspace) published() string {
	d.Helper()
	content, err := index.Load(os.DirFS(d.options.Content), nil)
	d.must(err)
	var all []any
	for _, parsed := range content.Records {
		if !parsed.Record.Draft {
			all = append(all, parsed.Record)
		}
	}
	encoded, err := json.Marshal(append(all, content.Groups))
	d.must(err)
	return string(encoded)
}

func (d *workspace) expectNotIn(text string, phrases ...string) {
	d.Helper()
	for _, phrase := range phrases {
		if strings.Contains(strings.ToLower(text), strings.ToLower(phrase)) {
			d.Errorf("%q shows in:\n%s", phrase, text)
		}
	}
}

func (d *workspace) expectIn(text string, phrases ...string) {
	d.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			d.Errorf("no %q in:\n%s", phrase, text)
		}
	}
}

func (d *workspace) files() map[string]string {
	files := map[string]string{}
	content := os.DirFS(d.options.Content)
	_ = fs.WalkDir(content, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(content, name); err == nil {
			files[name] = string(data)
		}
		return nil
	})
	return files
}

func (d *workspace) record(name string) catalogue.Record {
	d.Helper()
	name = "traditions/" + name
	data, err := os.ReadFile(filepath.Join(d.options.Content, name))
	d.must(err)
	return markdown.ParseRecord(name, data).Record
}

func (d *workspace) expectSlugs(want ...string) {
	d.Helper()
	var got []string
	for name := range d.files() {
		if file, _ := markdown.Identify(name); file.Role == markdown.RecordFile {
			got = append(got, file.Slug)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		d.Errorf("the records are %q, want %q", got, want)
	}
}

func (d *workspace) expectNowhere(secret string, texts ...string) {
	d.Helper()
	for name, data := range d.files() {
		texts = append(texts, name+"\n"+data)
	}
	for _, text := range texts {
		d.expectNotIn(text, secret)
	}
}

func picture() string {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, 4, 3)))
	return data.String()
}
