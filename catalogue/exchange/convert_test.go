package exchange_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// expect compares only the fields that want names.
func expect(t *testing.T, format, file, want string) {
	t.Helper()
	records, err := formats[format].records(file)
	if err != nil || len(records) != 1 {
		t.Fatalf("%q gave %d records: %v", file, len(records), err)
	}
	var got, wanted map[string]any
	if err := json.Unmarshal([]byte(want), &wanted); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(asJSON(records[0])), &got); err != nil {
		t.Fatal(err)
	}
	for field, value := range wanted {
		if !reflect.DeepEqual(got[field], value) {
			t.Errorf("%q\n%s is %s, want %s", file, field, asJSON(got[field]), asJSON(value))
		}
	}
}

func TestOmekaTermsFillTheirFields(t *testing.T) {
	expect(t, "omeka", `{
		"@type": ["o:Item", "dctype:Text"], "o:modified": null, "o:title": "Daadu",
		"dcterms:title": [{"@value": "Daadu", "@language": "gu"}, {"@value": "दादू", "@language": "hi"}],
		"dcterms:alternative": [{"@value": "Dadu"}, {"@value": "Hidden", "is_public": false}],
		"dcterms:description": [{"@value": "A race game.", "@language": "en"}, {"@value": "Wasa ne.", "@language": "ha"}],
		"dcterms:instructionalMethod": [{"@value": "Basics:\r\n1. Throw.\r\n2. Move.\r\nOne up - da\r\nTwo up - du\r\n5. Cut."}],
		"dcterms:creator": [{"@id": "https://example.org/guild", "o:label": "Guild, North"}],
		"dcterms:contributor": [{"value_resource_id": 4, "@id": "https://example.org/api/items/4", "display_title": "A teller"}],
		"dcterms:source": [{"@id": "https://example.org/dadu", "o:label": "A database"}, {"@value": "https://example.org/b"}],
		"dcterms:rights": [{"@value": "The guild"}, {"@id": "https://creativecommons.org/licenses/by/4.0/"}],
		"dcterms:format": [{"@value": "Boardgame"}], "dcterms:medium": [{"@value": "Silk"}, {"@value": "Shell"}],
		"dcterms:references": [{"@value": "Rules from the guild"}],
		"dcterms:accrualMethod": [{"property_label": "Title", "@value": "A clerk"}],
		"dcterms:spatial": [{"@value": "Pune, India"}],
		"dcterms:temporal": [{"type": "customvocab:7", "@value": "Neuzeit", "@language": "de"}, {"@value": 1900}],
		"bibo:blank": [{"@value": "\f\f"}]
	}`, `{
		"title": "Daadu", "language": "gu", "summary": "A race game.", "countries": ["IN"],
		"also_known_as": [{"name": "Dadu", "language": ""}, {"name": "दादू", "language": "hi"}],
		"body": "## How to play\n\nBasics:\n\n1. Throw.\n2. Move.\n\nOne up - da\\\nTwo up - du\n\n5. Cut.\n\n## About the tradition\n\nWasa ne.\n",
		"creators": ["Guild, North"], "contributors": ["A teller"], "entered_by": "A clerk",
		"sources": [{"title": "A database", "url": "https://example.org/dadu"}, {"url": "https://example.org/b"}],
		"rights": "The guild", "license": "https://creativecommons.org/licenses/by/4.0/",
		"format": "Boardgame", "medium": "Silk; Shell", "references": ["Rules from the guild"],
		"extra": {
			"dcterms:creator": {"text": "Guild, North", "url": "https://example.org/guild"},
			"dcterms:spatial": "Pune, India",
			"dcterms:temporal": [{"text": "Neuzeit", "language": "de"}, "1900"],
			"language_tags": {"summary": "en", "body": "ha"}}}`)
}

func TestASheetReadsTheSameHoweverItIsSaved(t *testing.T) {
	const clean = "Title,Country,Creator\nAwalé,Côte d'Ivoire,\"Guild, North; Guild, South\"\n"
	western, _ := charmap.Windows1252.NewEncoder().String(clean)
	marked, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	unmarked, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(clean)
	for _, file := range []string{
		clean, western, marked, unmarked, "\uFEFF" + clean, strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "\n", "\r\r\n"),
		"Our games, 2026,,\n,,\n\n" + clean + ",,\n\n", "Title\n" + clean, clean + "Title,Country,Creator\n", "```csv\n" + clean + "```\n",
		"sep=;\nTitle;Country;Creator\nAwalé;Côte d'Ivoire;\"Guild, North; Guild, South\"\n",
		"TITLE \t Countries\tcreator(s)\t\nAwale\u0301\tIvory Coast\tGuild, North;Guild, South\t\n",
		"dcterms:title:literal,dcterms:spatial,dcterms:creator ^^literal\nAwalé,Ivory Coast,\"Guild, North | Guild, South\"\n",
		", Name, Country, Author\n, \"Awalé\" , CI, \"Guild, North\nGuild, South\"\n",
	} {
		expect(t, "csv", file, `{"title": "Awalé", "countries": ["CI"], "creators": ["Guild, North", "Guild, South"], "extra": null}`)
	}
}

func TestCellsMeanWhatTheirWritersMeant(t *testing.T) {
	for _, c := range []struct{ heading, cell, want string }{
		{"Country", "Nigeria, Niger", `{"countries": ["NG", "NE"]}`},
		{"Country", "Trinidad and Tobago, NO and UK", `{"countries": ["TT", "NO", "GB"]}`},
		{"Location", "Moscow, ID", `{"countries": [], "extra": {"location": "Moscow, ID"}}`},
		{"Location", "Atlanta, Georgia", `{"countries": []}`},
		{"Location", "Lebanon; Grafton County; New Hampshire; United States", `{"countries": [],
			"extra": {"location": "Lebanon; Grafton County; New Hampshire; United States"}}`},
		{"Location", "Lebanon, New Hampshire, United States", `{"countries": ["US"]}`},
		{"Place", "Peru | Indiana", `{"countries": []}`},
		{"Place", "Kano; Nigeria", `{"countries": ["NG"], "extra": {"place": ["Kano", "Nigeria"]}}`},
		{"Place", "Nigeria; Niger", `{"countries": ["NG", "NE"], "extra": null}`},
		{"Location,Country", `Lebanon","USA`, `{"countries": ["US"], "extra": {"location": "Lebanon"}}`},
		{"Description", "Reads <i>play</i> then <a few words lost>, then <p 4> end", `{"summary": "Reads play then <a few words lost>, then <p 4> end"}`},
		{"Description", "<b>Mark</b> the letter <a>, or <i think so> if x <y", `{"summary": "Mark the letter <a>, or <i think so> if x <y"}`},
		{"Description", `<p class='x'>See <a href='https://a.example/?a=1&amp;b=2'>this</a>.</p>`, `{"summary": "See this (https://a.example/?a=1&b=2)."}`},
		{"Description", "Open. <!-- ask -->%%ask%%{% comment %}ask{% endcomment %}", `{"summary": "Open."}`},
		{"Reference", "<i>Games</i> <p 4>; <b or c>", `{"references": ["Games <p 4>", "<b or c>"]}`},
		{"Creator", "Ball &amp; Sons; O&#39;Neill; R&D", `{"creators": ["Ball & Sons", "O'Neill", "R&D"]}`},
		{"Rights", "&copy; us, &notes; https://a.example/?a=1&copy=2", `{"rights": "© us, &notes; https://a.example/?a=1&copy=2"}`},
		{"Body", "Write `&amp;`.", "{\"body\": \"Write `&amp;`.\\n\"}"},
		{"Dublin Core:Subject", "Sand; Stones", `{"extra": {"dcterms:subject": ["Sand", "Stones"]}}`},
		{"Dublin Core: Date_1", "1910", `{"extra": {"dcterms:date": "1910"}}`},
		{"Item Type Metadata:Rules", "Drop.", `{"body": "## How to play\n\nDrop.\n"}`},
		{"Creator_1,Creator 2,Creator.3,Creator[4]", `A","B","C","D`, `{"creators": ["A", "B", "C", "D"], "extra": null}`},
		{"Player 1,Name 2,Label", `A","B","C`, `{"extra": {"player_1": "A", "name_2": "B", "label": "C"}}`},
		{"Source", "<a href='https://a.example/?x=1&amp;y=2'>A &amp; B</a>", `{"sources": [{"title": "A & B", "url": "https://a.example/?x=1&y=2"}]}`},
		{"Source", "https://a.example/a;b A label; Book, https://b.example", `{"sources": [
			{"title": "A label", "url": "https://a.example/a;b"}, {"title": "Book", "url": "https://b.example"}]}`},
		{"Description", "One; two | three.", `{"summary": "One; two | three.", "body": ""}`},
		{"Description", "<p>First.</p><p>Then <script>x</script></p>", `{"summary": "First.",
			"body": "## About the tradition\n\nFirst.\n\nThen \\<script>x\\</script>\n"}`},
		{"Other names", `A\;B; C`, `{"also_known_as": [{"name": "A;B", "language": ""}, {"name": "C", "language": ""}]}`},
		{"Ｃｒｅａｔｏｒ", "<b>A; B</b>&nbsp;", `{"creators": ["A", "B"]}`},
		{"dcterms:alternative @ha", "Doki", `{"also_known_as": [{"name": "Doki", "language": "ha"}]}`},
		{"License", "https://example.org/q1 CC-BY 4.0", `{"license": "CC-BY 4.0"}`},
		{"Rights", "'=1+1", `{"rights": "=1+1"}`},
		{"Rights", "'tis ours", `{"rights": "'tis ours"}`},
		{"Number of players?", "2; 4", `{"extra": {"number_of_players": "2; 4"}}`},
		{"Private notes", "Do not show", `{"extra": null}`},
		{"o:is_public", "0", `{"draft": true}`},
		{"o:is_public", "", `{"draft": true}`},
		{"Public", "TRUE", `{"draft": false}`},
		{"Draft", "ask first", `{"draft": true}`},
		{"Status", "Private", `{"draft": true}`},
		{"Status", "endangered", `{"draft": false, "extra": {"status": "endangered"}}`},
	} {
		expect(t, "csv", "Title,"+c.heading+"\nDara,\""+c.cell+"\"\n", c.want)
	}
	expect(t, "csv", "Title,Format\n\"Kings\" at play,5\" board\n", `{"title": "\"Kings\" at play", "format": "5\" board"}`)
}

func TestABrokenFileNamesItsLine(t *testing.T) {
	for _, c := range []struct{ format, file, want string }{
		{"csv", "Title,Rights\nA,x\nB,\"open\nC,y\n", "line 3: a cell opens a quotation mark"},
		{"csv", "Title,Rights\nA,\"open\nC,\"y\"\n", "line 2: a cell opens a quotation mark"},
		{"csv", "Colour,Size\nred,3\n", "no header row has a title column"},
		{"csv", "Title\n\"" + strings.Repeat("x", 9<<20), "limit of 8 MiB"},
		{"csv", "PK\x03\x04", "workbook"},
		{"omeka", "[\n{\"o:title\": \"A\"},\n{\n\"o:title\": B}\n]", "line 4: this is not valid JSON"},
		{"omeka", "[\n{\"o:title\": \"A\"},\n{\"o:ti", "line 3: the JSON stops short"},
		{"omeka", `[{"o:title": "A", "o:media": [` + strings.Repeat("{},", 1<<20) + "{}]}]", "limit of 10,000"},
		{"omeka", `[{"o:title": "A"}`, "stops short"},
		{"omeka", `[{"o:title": "` + strings.Repeat("x", 9<<20), "limit of 8 MiB"},
	} {
		if _, err := formats[c.format].records(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %q", c.file, err, c.want)
		}
	}
}
