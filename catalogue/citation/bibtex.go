package citation

import (
	"fmt"
	"strings"
	"time"

	"example.org/atlas/catalogue/internal/plaintext"
)

// Braces become commands, since BibTeX counts even escaped ones.
var (
	texText = strings.NewReplacer(
		`\`, `\textbackslash{}`, `{`, `\textbraceleft{}`, `}`, `\textbraceright{}`,
		`~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`,
		`<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`,
		`&`, `\&`, `%`, `\%`, `$`, `\$`, `#`, `\#`, `_`, `\_`,
	)
	texAddress = strings.NewReplacer(`\`, "%5C", `{`, "%7B", `}`, "%7D", " ", "%20")
)

// BibTeX is one @misc entry, in UTF-8.
func (c Citation) BibTeX() string {
	var entry strings.Builder
	fmt.Fprintf(&entry, "@misc{%s,\n", bibKey(c.Record.Slug))
	title := texText.Replace(c.Record.Title)
	for _, field := range [][2]string{
		// The inner braces keep a style from changing the name's capitals.
		{"title", "{" + title + "}"},
		// Styles sort by key when there is no author.
		{"key", title},
		{"howpublished", texText.Replace(c.Site)},
		{"url", texAddress.Replace(c.URL)},
		{"urldate", c.accessed(time.DateOnly)},
		{"note", texText.Replace(c.note())},
	} {
		if value := plaintext.OneLine(field[1]); value != "" {
			fmt.Fprintf(&entry, "  %s = {%s},\n", field[0], value)
		}
	}
	return entry.String() + "}\n"
}

// bibKey is ASCII, which every TeX accepts, and differs for different slugs.
func bibKey(slug string) string {
	var key strings.Builder
	key.WriteString("atlas:")
	for _, r := range slug {
		if r == '-' || 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			key.WriteRune(r)
		} else {
			fmt.Fprintf(&key, ".%04x", r)
		}
	}
	return key.String()
}
