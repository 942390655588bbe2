// Package citation cites a record's page: in words, as BibTeX and as RIS.
//
// A page is cited as an unsigned entry in a reference work. A record's
// creators made the tradition, not the page, so they are not named as its
// authors, and a record has no date of publication: the day of reading stands in.
package citation

import (
	"net/url"
	"regexp"
	"strings"
	"time"
	"unicode"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/plaintext"
)

// Citation refers to one record's page.
type Citation struct {
	Record catalogue.Record
	// URL is the absolute address of the page.
	URL string
	// Site is the name of the atlas.
	Site string
	// Accessed is the day of reading. The zero value leaves it out.
	Accessed time.Time
}

// Text is a citation to copy into a bibliography.
func (c Citation) Text() string {
	parts := []string{"“" + sentence(c.Record.Title) + "”", sentence(c.Site)}
	if !c.Accessed.IsZero() {
		parts = append(parts, "Accessed "+c.Accessed.Format("2 January 2006")+".")
	}
	return plaintext.OneLine(strings.Join(append(parts, readable(c.URL)), " "))
}

var escapedLetters = regexp.MustCompile(`(?:%[89A-Fa-f][0-9A-Fa-f])+`)

// readable spells an address in its own script, as a browser shows it.
func readable(address string) string {
	return escapedLetters.ReplaceAllStringFunc(address, func(escaped string) string {
		letters, err := url.PathUnescape(escaped)
		if err != nil || strings.ContainsFunc(letters, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) }) {
			return escaped
		}
		return letters
	})
}

func (c Citation) note() string {
	if c.Record.EnteredBy == "" {
		return ""
	}
	return "Entered by " + c.Record.EnteredBy
}

func (c Citation) accessed(layout string) string {
	if c.Accessed.IsZero() {
		return ""
	}
	return c.Accessed.Format(layout)
}

// sentence adds a full stop to text that does not end in one already.
func sentence(text string) string {
	text = plaintext.OneLine(text)
	if text == "" || strings.TrimRight(text, ".?!。？！") != text {
		return text
	}
	return text + "."
}
