package importer_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/importer"
)

func TestARowBecomesTidyMarkdown(t *testing.T) {
	d := newWorkspace(t)
	d.options.Country = "Niger"
	d.run(d.save("games.csv", "objectid,Title,Country,Category,Collection,Rules,Date\n"+
		"g1,Dara,,Board games,Sand & stones,\"1. Drop.\n2. Slide.\",1910\n"+
		"g2,Ayo,Nigerria,bord games,,,\n"+
		"g3,,Mali,,,,\n"+
		"g4,Too,many,cells,in,this,one,row\n"),
		"2 written, 0 unchanged, 2 skipped", `did you mean "Nigeria"`, `did you mean "board-games"`,
		"line 5: it has no title", "line 6", "8 cells")
	want := "---\ntitle: Dara\ncountries: [NE]\ncategory: board-games\ncollections: [sand-stones]\n" +
		"dcterms:date: \"1910\"\nimported_from: g1\n---\n\n## How to play\n\n1. Drop.\n2. Slide.\n"
	if got := d.files()["traditions/dara.md"]; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	d.expectIn(d.files()["collections/sand-stones.md"], "title: Sand & stones")
	d.expectIn(d.files()["traditions/ayo.md"], "unknown_countries: Nigerria", "unknown_category: bord games")
}

func TestWhatIsNoRecordOrNoFieldIsReported(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("games.csv", "Title,Contry,Players\nDara,Niger,2\nTotal eclipse,,4\nTotal,,6\n"),
		`line 4 ("Total"): it looks like a row of totals`, "fields of your own: contry, players")
	d.expectSlugs("dara", "total-eclipse")
}

func TestAnImportOfNothingStillMakesAContentFolder(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("media.json", `{"@type": "o:Media", "o:item": {"o:id": 1}}`), "0 written, 0 unchanged, 1 skipped")
	if _, err := os.Stat(filepath.Join(d.options.Content, "traditions")); err != nil {
		t.Error(err)
	}
}

func TestEveryTitleGetsAnAddressOfItsOwn(t *testing.T) {
	d := newWorkspace(t)
	source := d.save("games.csv", "Title,Date\nDara,1\nDARA,2\nDara,1\n../../up,3\nREADME,4\nदादू,5\nदीदी,6\n")
	d.run(source, "repeats an earlier one")
	d.run(source, "0 written, 6 unchanged")
	d.expectSlugs("dara", "dara-2", "readme-2", "up", "दादू", "दीदी")
}

func TestChildRowsBelongToTheirItem(t *testing.T) {
	d := newWorkspace(t)
	d.options.Pictures = true
	d.save("site/objects/front.png", picture())
	d.save("outside.png", picture())
	source := d.save("site/_data/cards.csv", "objectid,parentid,title,creator,object_location,image_alt_text\n"+
		"c1,card,Front,A printer,/objects/front.png,A board\n"+
		"card,,Card,,,\n"+
		"c2,card,Back,,../outside.png,\n"+
		"c3,gone,Stray,,,\n")
	d.run(source, "1 written", `its item "gone" is not in this import`, "a picture was left out", "Pictures brought in: 1")
	record := d.record("card/index.md")
	if len(record.Images) != 1 || record.Images[0].Alt != "A board" || record.Images[0].Credit != "A printer" ||
		d.files()["traditions/card/"+record.Images[0].File] != picture() || len(record.Extra["media"].([]any)) != 2 {
		t.Errorf("got %+v", record)
	}
	d.options.Pictures = false
	d.run(source, "0 written, 1 unchanged")
}

func TestNothingPrivateIsPublished(t *testing.T) {
	d := newWorkspace(t)
	report := d.run(d.save("items.json", `[
		{"o:id": 1, "o:title": "Secret name", "o:item_set": [{"o:id": 5}],
		 "dcterms:title": [{"@value": "Secret name", "is_public": false}, {"@value": "Open"}],
		 "dcterms:relation": [{"value_resource_id": 2, "display_title": "Rite"}]},
		{"o:id": 2, "o:is_public": false, "o:item_set": [{"o:id": 6}], "dcterms:title": [{"@value": "Rite"}]},
		{"o:id": 3, "o:title": "Secret too", "dcterms:title": [{"@value": "Secret too", "is_public": 0}]},
		{"o:id": 4, "@type": "o:Media", "o:item": {"o:id": 1}, "o:is_public": false, "o:original_url": "https://a.example/secret.jpg"},
		{"o:id": 5, "@type": "o:ItemSet", "o:is_public": false, "o:title": "Secret set"},
		{"o:id": 6, "@type": "o:ItemSet", "o:title": "Rites"}]`),
		"a draft", "private values were left out of dcterms:relation, dcterms:title, its media", "item 3: it has no title")
	d.expectNowhere("secret", report)
	if !d.record("rite.md").Draft || strings.Contains(d.files()["traditions/open.md"], "Rite") || d.files()["collections/rites.md"] != "" {
		t.Errorf("the private item shows: %q", d.files())
	}
}

func TestADryRunWritesNothingAndSaysTheSame(t *testing.T) {
	d := newWorkspace(t)
	source := d.save("games.csv", "Title,Collection,Date\nDara,Sand games,1\nDara,,2\n")
	d.options.DryRun = true
	d.run(source, "would write traditions/dara-2.md", "2 written")
	if _, err := os.Stat(d.options.Content); err == nil {
		t.Error("the content folder was made")
	}
}

func TestASourceThatFailsChangesNothing(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("games.json", `[{"o:id": 1, "o:title": "Dara"}]`))
	before := d.files()
	huge := d.save("huge.csv", "Title\nOware\n")
	d.must(os.Truncate(huge, importer.MaxBytes+1))
	for source, want := range map[string]string{
		d.save("cut.json", `[{"o:id": 1, "o:title": "New"}, {"o:`): "stops short",
		d.save("page.json", "<!doctype html>"):                     "/api/items",
		d.save("empty.csv", "\n"):                                  "empty",
		huge:                                                       "limit of 512 MiB",
		d.dir:                                                      "a folder",
		"a.example/api/items?key_credential=hush": "key_credential=REDACTED: no such file",
	} {
		if _, err := d.try(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
	if !maps.Equal(before, d.files()) {
		t.Errorf("the folder changed: %q", d.files())
	}
}

func TestAFailedWriteLeavesNoPartOfAFile(t *testing.T) {
	d := newWorkspace(t)
	d.save("content/traditions/readme/index.md/in-the-way", "")
	if _, err := d.try(d.save("games.csv", "title,slug\nDara,dara\nRead me,readme\n")); err == nil {
		t.Fatal("a folder was overwritten")
	}
	want := []string{".imports.jsonl", "traditions/dara.md", "traditions/readme/index.md/in-the-way"}
	if got := slices.Sorted(maps.Keys(d.files())); !slices.Equal(got, want) {
		t.Errorf("the folder has %q", got)
	}
}

func TestARecordPastTheLimitIsSkipped(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("games.csv", "Title,Transcript\nLong,"+strings.Repeat("x", 1<<20)+"\nShort,x\n"), "limit of 1 MiB", "1 written")
	d.run(d.save("many.csv", "Title,Creator\nMany,"+strings.Repeat("a;", 20_000)), "limit of 10,000", "0 written")
}

// fuzz holds that any source is refused, or gives records that the atlas reads
// without an error and that a second import leaves as they are.
func fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d := newWorkspace(t)
		source := d.save("source", text)
		if _, err := d.try(source); err != nil {
			if _, statErr := os.Stat(d.options.Content); statErr == nil {
				t.Fatalf("a refused import wrote files: %v", err)
			}
			return
		}
		files := d.files()
		for name, data := range files {
			if file, ok := markdown.Identify(name); !ok && filepath.Ext(name) == ".md" {
				t.Fatalf("the atlas would pass over %s", name)
			} else if file.Role == markdown.RecordFile {
				problems := markdown.ParseRecord(name, []byte(data)).Problems
				if slices.ContainsFunc(problems, func(p catalogue.Problem) bool { return p.Severity == catalogue.Error }) {
					t.Fatalf("%v\n%s", problems, data)
				}
			}
		}
		if d.run(source); !maps.Equal(files, d.files()) {
			t.Fatalf("a second import changed\n%q\nto\n%q", files, d.files())
		}
	})
}

func FuzzSpreadsheet(f *testing.F) {
	fuzz(f,
		"Title;Country;Source;Rules;Collection\r\nDara;NG;\"<a href='https://a.example'>A</a>\";\"1. a\n3. b\";Old games\r\n",
		"Identifier\tResource Type\tItem Identifier\tItem set\tTitle\na\tItem\t\ts\tA | B\nm\tMedia\ta\t\tM\ns\tItem Set\t\t\tS\n",
		"slug,title,category,images,former_slugs,x\na,'=A,new,\"[{\"\"file\"\":\"\"a.png\"\"}]\",b,\"{\"\"k\"\":[]}\"\n")
}

func FuzzOmeka(f *testing.F) {
	fuzz(f,
		`[{"@id":"https://a.example/1","o:media":[{"o:original_url":"a.png"}],"dcterms:title":[{"@value":"A","@language":"ha"}],`+
			`"dcterms:source":[{"@id":"https://a.example","o:label":"B","is_public":true}],"dcterms:spatial":["Mali"]}]`,
		`{"dcterms:title":[{"@value":"A","atlas:field":"title"}],"atlas:extra":[{"atlas:field":"extra:k","atlas:data":{"a":["b"]}}]}`)
}

func BenchmarkImport(b *testing.B) {
	var items strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&items, `{"o:id": %[1]d, "o:title": "Game %[1]d", "dcterms:spatial": ["Nigeria"], "dcterms:description": [%q]}`,
			i, strings.Repeat("The players sow seeds round the board. ", 125))
	}
	source := filepath.Join(b.TempDir(), "items.json")
	if err := os.WriteFile(source, []byte(items.String()), 0o644); err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(items.Len()))
	for b.Loop() {
		options := importer.Options{Source: source, Content: b.TempDir(), Vocabulary: catalogue.NewVocabulary(nil, nil)}
		if report, err := importer.Run(b.Context(), options); err != nil || len(report.Written) != 1000 {
			b.Fatal(err)
		}
	}
}
