package importer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (d *workspace) edit(name, from, to string) {
	d.Helper()
	d.save("content/traditions/"+name, strings.ReplaceAll(d.files()["traditions/"+name], from, to))
}

func (d *workspace) expectSummary(name, want string) {
	d.Helper()
	if got := d.record(name).Summary; got != want {
		d.Errorf("the summary of %s is %q, want %q", name, got, want)
	}
}

func TestImportingAgainUpdatesOnlyWhatNobodyEdited(t *testing.T) {
	for name, source := range map[string]string{
		"no ids":      "Title,Summary\nDara,old\nAyo,old\nUdu,same\n",
		"ids":         "objectid,Title,Summary\na,Dara,old\nb,Ayo,old\nc,Udu,same\n",
		"row numbers": "ID,Title,Summary\n1,Dara,old\n2,Ayo,old\n3,Udu,same\n",
		"slugs":       "slug,Title,Summary\ndara,Dara,old\nayo,Ayo,old\nudu,Udu,same\n",
		"omeka": `[{"@id": "https://a.example/1", "o:title": "Dara", "dcterms:abstract": ["old"]},
			{"@id": "https://a.example/2", "o:title": "Ayo", "dcterms:abstract": ["old"]}, {"o:id": 3, "o:title": "Udu"}]`,
	} {
		t.Run(name, func(t *testing.T) {
			d := newWorkspace(t)
			d.run(d.save("games", source), "3 written")
			d.run(d.save("games", source), "0 written, 3 unchanged, 0 skipped")
			d.edit("ayo.md", "old", "mine")
			d.edit("dara.md", "\n", "\r\n")
			d.run(d.save("games (2)", strings.ReplaceAll(source, "old", "new")),
				"dara.md: updated", "ayo.md: it was edited", "1 written, 1 unchanged, 1 skipped")
			d.expectSummary("dara.md", "new")
			d.expectSummary("ayo.md", "mine")
			d.expectSlugs("ayo", "dara", "udu")

			d.must(os.Remove(filepath.Join(d.options.Content, ".imports.jsonl")))
			d.run(d.save("games", source), "0 written, 1 unchanged, 2 skipped")
		})
	}
}

func TestRecordsAreFollowedThroughChanges(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("games.csv", "objectid,Title,Summary\na,Dara,old\nb,Ayo,old\nc,Udu,old\nd,Goje,old\n"))
	traditions := filepath.Join(d.options.Content, "traditions")
	d.edit("ayo.md", "Ayo", "Ayò Ọlọ́pọ́n")
	d.must(os.Rename(filepath.Join(traditions, "ayo.md"), filepath.Join(traditions, "ayo-olopon.md")))
	d.must(os.Rename(filepath.Join(traditions, "udu.md"), filepath.Join(traditions, "pot-drum.md")))
	d.run(d.save("games.csv", "objectid,Title,Summary\nc,Udu,new\nb,Ayo,new\na,Derrah,new\n"), "goje.md: it is no longer in the source")
	d.expectSlugs("ayo-olopon", "dara", "goje", "pot-drum")
	d.expectSummary("dara.md", "new")
	d.expectSummary("pot-drum.md", "new")
	d.expectSummary("ayo-olopon.md", "old")
}

func TestSortingASheetMovesNoRecord(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("games.csv", "ID,Title,Country,Summary\n1,Ludo,NG,first\n2,Ludo,IN,second\n3,Ayo,NG,third\n"))
	d.run(d.save("games.csv", "ID,Title,Country,Summary\n1,Ayo,NG,third\n2,Ludo,GH,new\n3,Ludo,IN,second\n4,Ludo,NG,first\n"))
	for name, want := range map[string]string{"ludo.md": "first", "ludo-2.md": "second", "ayo.md": "third", "ludo-3.md": "new"} {
		d.expectSummary(name, want)
	}
}

func TestAnotherSheetWithTheSameIDsReplacesNothing(t *testing.T) {
	d := newWorkspace(t)
	d.save("content/traditions/dadu.md", "---\ntitle: Dadu\nsummary: mine\n---\n")
	d.run(d.save("nigeria.csv", "objectid,Title,Country\nx1,Dara,NG\nx2,Ludo,NG\n"))
	d.run(d.save("india.csv", "objectid,Title,Country\nx1,Dadu,IN\nx2,Ludo,IN\n"), `traditions/dadu.md has the address "dadu"`)
	d.expectSlugs("dadu", "dadu-2", "dara", "ludo", "ludo-2")
	d.expectSummary("dadu.md", "mine")
}

func TestAnItemThatTurnsPrivateIsTakenDownOrCalledOut(t *testing.T) {
	d := newWorkspace(t)
	const items = `[{"o:id": 1, "o:is_public": true, "o:title": "Dara"}, {"o:id": 2, "o:is_public": true, "o:title": "Ayo"}]`
	d.run(d.save("items.json", items))
	d.edit("ayo.md", "Ayo", "Ayò")
	d.run(d.save("items.json", strings.ReplaceAll(items, "true", "false")), "HAS IT AS PRIVATE")
	if !d.record("dara.md").Draft {
		t.Error("the record is still published")
	}
}
