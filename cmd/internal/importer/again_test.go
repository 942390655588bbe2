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
			if name == "no ids" {
				d.options.Replaces = filepath.Join(d.dir, "games")
			}
			d.run(d.save("games (2)", strings.ReplaceAll(source, "old", "new")),
				"dara.md: updated", "ayo.md: it was edited", "1 written, 1 unchanged, 1 skipped")
			d.expectSummary("dara.md", "new")
			d.expectSummary("ayo.md", "mine")
			d.expectSlugs("ayo", "dara", "udu")

			d.options.Replaces = ""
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
	for before, after := range map[string]string{
		"ID,Title,Country,Summary\n1,Ludo,NG,a\n2,Ludo,IN,b\n3,Ayo,NG,c\n": "ID,Title,Country,Summary\n3,Ayo,NG,third\n4,Ludo,GH,new\n2,Ludo,IN,second\n1,Ludo,NG,first\n",
		"Title,Country,Summary\nLudo,NG,a\nLudo,IN,b\nAyo,NG,c\n":          "Title,Country,Summary\nAyo,NG,third\nLudo,GH,new\nLudo,IN,second\nLudo,NG,first\n",
	} {
		d := newWorkspace(t)
		d.run(d.save("games.csv", before))
		d.run(d.save("games.csv", after))
		for name, want := range map[string]string{"ludo.md": "first", "ludo-2.md": "second", "ayo.md": "third", "ludo-3.md": "new"} {
			d.expectSummary(name, want)
		}
	}
}

func TestWithinASourceTheIDDecidesAndElseTheTitle(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("games.csv", "Title,Summary\nDara,a\nSong,b\nSong,c\n"))
	d.run(d.save("games.csv", "Title,Summary\nSong,B\nSong,C\nDara,A\n"), "line 2): several rows have its title")
	d.run(d.save("games.csv", "ID,Title,Summary\n1,Dara,old\n2,Song,B\n3,Song,C\n"), "3 written")
	d.run(d.save("games.csv", "ID,Title,Summary\n1,Derrah,new\n2,Song,B\n4,Song,D\n"),
		`line 2): it has the id of the record that was titled "Dara"`, "song-2.md: it is no longer in the source")
	d.expectSlugs("dara", "song", "song-2", "song-3")
	d.expectSummary("dara.md", "new")
}

func TestAnotherSourceUpdatesOnlyWhereIDAndTitleAgree(t *testing.T) {
	for name, c := range map[string]struct {
		first, second, report string
		slugs                 []string
	}{
		"row numbers": {"ID,Title,Summary\n1,Dara,old\n2,Oware,old\n", "ID,Title,Summary\n1,Dara,new\n2,Kente,new\n",
			"traditions/oware.md has the same id", []string{"dara", "kente", "oware"}},
		"no ids":    {"Title,Summary\nOware,old\n", "Title,Summary\nOware,new\n", "--replaces", []string{"oware", "oware-2"}},
		"other ids": {"ID,Title,Summary\na,Oware,old\n", "ID,Title,Summary\nb,Oware,new\n", "traditions/oware.md has the address", []string{"oware", "oware-2"}},
		"slugs":     {"Slug,Title,Summary\noware,Oware,old\n", "Slug,Title,Summary\noware,Kente,new\n", "came from another source", []string{"oware"}},
		"addresses": {`{"@id": "https://a.example/1", "o:title": "Oware", "dcterms:abstract": ["old"]}`, `{"@id": "https://a.example/1", "o:title": "Kente"}`,
			"came from another source", []string{"oware"}},
		"now private": {"Title,Summary\nOware,old\n", "Title,Draft\nOware,yes\n", "HAS IT AS PRIVATE", []string{"oware", "oware-2"}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newWorkspace(t)
			first := d.save("first", c.first)
			d.run(first)
			d.run(d.save("second", c.second), c.report)
			d.expectSlugs(c.slugs...)
			d.expectSummary("oware.md", "old")
			d.run(d.save("first", strings.ReplaceAll(strings.ReplaceAll(c.first, "old", "newer"), "Dara", "Derrah")))
			d.expectSlugs(c.slugs...)
			d.expectSummary("oware.md", "newer")
		})
	}
}

func TestANewerCopyReplacesItsSourceForGood(t *testing.T) {
	d := newWorkspace(t)
	old := d.save("games.csv", "Title,Summary\nDara,old\nAyo,old\nUdu,old\n")
	d.run(old)
	d.edit("ayo.md", "old", "mine")
	d.must(os.Remove(old))
	newer := d.save("games (2).csv", "Title,Summary\nDara,new\nAyo,new\n")
	d.options.Replaces = "gaems.csv"
	d.refuse(newer, "--replaces: no record here")
	d.options.Replaces = old
	d.run(newer, "dara.md: updated", "ayo.md: it was edited", "udu.md: it is no longer in the source")
	d.run(newer, "1 unchanged")
	d.options.Replaces = ""
	d.run(newer, "0 written, 1 unchanged, 1 skipped")
	d.expectSlugs("ayo", "dara", "udu")
}

func TestARecordThatMatchesItsRowIsKnownAgainAfterTheLogIsLost(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("games.csv", "Title,Summary\nSong,old\n"))
	d.must(os.Remove(filepath.Join(d.options.Content, ".imports.jsonl")))
	d.expectNotIn(d.run(d.save("games.csv", "Title,Summary\nSong,old\n"), "1 unchanged"), "note")
	d.run(d.save("games.csv", "Title,Summary\nSong,new\n"), "song.md: updated")
}

func TestACopyOfASheetDoublesNothingAndTakesNothingOver(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("a.csv", "Title,Summary\nSong,old\n"))
	d.run(d.save("b.csv", "Title,Summary\nSong,old\n"), "1 unchanged", "another source gave the same record")
	d.run(d.save("b.csv", "Title,Summary\nSong,new\n"))
	d.expectSummary("song.md", "old")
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
