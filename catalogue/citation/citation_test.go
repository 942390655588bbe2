package citation_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/citation"
)

func cite(record catalogue.Record) citation.Citation {
	return citation.Citation{Record: record, URL: "https://atlas.example/a_b", Site: "Stone & Cowrie"}
}

func TestEachFormNamesNoAuthorOrDate(t *testing.T) {
	c := cite(catalogue.Record{Slug: "dara", Title: "Dara", Creators: []string{"A guild"}, EnteredBy: "A clerk"})
	for got, want := range map[string]string{
		c.Text(): "“Dara.” Stone & Cowrie. https://atlas.example/a_b",
		c.BibTeX(): "@misc{atlas:dara,\n  title = {{Dara}},\n  key = {Dara},\n  howpublished = {Stone \\& Cowrie},\n" +
			"  url = {https://atlas.example/a_b},\n  note = {Entered by A clerk},\n}\n",
		c.RIS(): "TY  - ELEC\r\nTI  - Dara\r\nT2  - Stone & Cowrie\r\nN1  - Entered by A clerk\r\n" +
			"UR  - https://atlas.example/a_b\r\nER  - \r\n",
	} {
		if got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestAwkwardValuesStayInTheirField(t *testing.T) {
	c := cite(catalogue.Record{Slug: "दा", Title: "50% }\\input\nER  - why?"})
	c.Accessed = time.Date(2026, 3, 4, 0, 0, 0, 0, time.UTC)
	for _, check := range [][2]string{
		{c.Text(), "why?” Stone & Cowrie. Accessed 4 March 2026. "},
		{c.BibTeX(), `@misc{atlas:.0926.093e,`},
		{c.BibTeX(), `title = {{50\% \textbraceright{}\textbackslash{}input ER - why?}},`},
		{c.BibTeX(), `urldate = {2026-03-04}`},
		{c.RIS(), "TI  - 50% }\\input ER - why?\r\n"},
		{c.RIS(), "Y2  - 2026/03/04\r\n"},
	} {
		if !strings.Contains(check[0], check[1]) {
			t.Errorf("%q lacks %q", check[0], check[1])
		}
	}
}

func TestAnAddressIsReadableInWordsAndEscapedForPrograms(t *testing.T) {
	c := cite(catalogue.Record{Title: "A"})
	c.URL = "https://atlas.example/my%20atlas%C2%A0/" + url.PathEscape("பல்லாங்குழி")
	if !strings.HasSuffix(c.Text(), " https://atlas.example/my%20atlas%C2%A0/பல்லாங்குழி") || !strings.Contains(c.BibTeX(), c.URL) || !strings.Contains(c.RIS(), c.URL) {
		t.Errorf("got %s\n%s%s", c.Text(), c.BibTeX(), c.RIS())
	}
}
