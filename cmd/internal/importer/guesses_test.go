package importer_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/atlas/catalogue/markdown"
)

func TestAGuessNamesItsFileLineAndCause(t *testing.T) {
	for _, c := range []struct{ heading, cell, cause string }{
		{"Country", "N/A", `unknown country "N/A"`},
		{"Country", "N.A.", `unknown country "N.A."`},
		{"Country", "#n/a", `unknown country "#n/a"`},
		{"Country", "[s.l.]", `unknown country "[s.l.]"`},
		{"Location", "Peru; Indiana", `Location is "Peru; Indiana", where Peru may be a town`},
		{"Location", "Lebanon; Grafton County; New Hampshire; United States", `Location is "Lebanon; Grafton`},
		{"Notes", "????? ?????", `it has question marks where letters seem to be lost; save the sheet from its original as "CSV UTF-8"`},
		{"Notes", "M?ynek", "it has question marks"},
		{"Notes", "Open. %%ask first%%", "a comment in Notes"},
	} {
		d := newWorkspace(t)
		d.run(d.save("games.csv", "Title,"+c.heading+"\nCups,\nPegs,"+c.cell+"\n"), "note on traditions/pegs.md (games.csv, line 3): "+c.cause)
		if countries := d.record("pegs.md").Countries; len(countries) > 0 {
			t.Errorf("%s gave the countries %q", c.cell, countries)
		}
	}
	for source, note := range map[string]string{
		"Title\nCups\nM\xb3ynek\n":                                    `games.csv, line 3: it is not UTF-8, and was read as Windows-1252; if letters look wrong, save it as "CSV UTF-8"`,
		"Our games\nTitle,Date\nCups,1\n":                             "games.csv, line 1: it stands above the header",
		"Title,Country\nCups,NA\n":                                    "was read as Namibia's code",
		"Title,Place\nCups,\"Lebanon, United States\"":                "was read as 2 countries",
		"Title,Country\nA,N/A\nB,N/A\nC,N/A\nD,\nE,N/A":               `note on games.csv, line 2 to 4; line 6: unknown country "N/A"`,
		`{"o:title": "Cups", "o:item_set": [{"o:id": 3}]}`:            "in a collection that is not in this import",
		`{"o:title": "Cups", "dcterms:spatial": ["Peru", "Indiana"]}`: "see that it is not a town",
	} {
		d := newWorkspace(t)
		d.run(d.save("games.csv", source), note)
	}
}

func TestAPlainSheetGetsNoNotes(t *testing.T) {
	d := newWorkspace(t)
	report := d.run(d.save("games.csv", "Title,Country,Notes\nWho is it?,U.K.,Really?? See https://a.example/x?y=z (1910?)\nCups &amp; balls,N.Z.,?\n"))
	d.expectNotIn(report, "note on")
	if d.record("cups-balls.md").Title != "Cups & balls" || !slices.Equal(d.record("who-is-it.md").Countries, []string{"GB"}) {
		t.Errorf("got %q", d.files())
	}
}

func TestATitleThatSoundsLikeATotalIsARecord(t *testing.T) {
	for _, source := range []string{"Title\nSum 10\nTotal 21\n", "Title,Players\nSum 10,2\nTotal 21,4\n"} {
		d := newWorkspace(t)
		d.run(d.save("games.csv", source))
		d.expectSlugs("sum-10", "total-21")
	}
}

func TestPlainTextIsNeverTakenForMarkup(t *testing.T) {
	const typed = "Take [[two]] and {{three}} or {% four %}, 100%% of ==them=="
	d := newWorkspace(t)
	d.run(d.save("games.csv", "Title,Rules\nPegs,\""+typed+"\"\n"))
	if shown := markdown.Outline(d.record("pegs.md").Body).Plain; !strings.Contains(shown, typed) {
		t.Errorf("it shows as %q", shown)
	}
}

func TestAWaxCollectionReads(t *testing.T) {
	d := newWorkspace(t)
	d.options.Pictures = true
	d.save("img/obj1/full/1140,/default.png", picture())
	const sheet = "pid,artist,label,_date,full\nobj1,A guild,Pegs,1801,\"/img/obj1/full/1140,/default.png\"\n"
	d.run(d.save("_data/games.csv", sheet), "Pictures brought in: 1")
	d.expectIn(d.files()["traditions/pegs/index.md"], "title: Pegs", "imported_from: obj1", "artist: A guild", `dcterms:date: "1801"`)
	d.run(d.save("_data/games.csv", strings.Replace(sheet, "Pegs", "Pins", 1)), "pegs/index.md: updated")
}
