package citation

import (
	"strings"

	"example.org/atlas/catalogue/internal/plaintext"
)

// RIS is one web page reference, with the CRLF line ends that the format asks for.
func (c Citation) RIS() string {
	var reference strings.Builder
	add := func(tag string, values ...string) {
		for _, value := range values {
			if value = plaintext.OneLine(value); value != "" {
				reference.WriteString(tag + "  - " + value + "\r\n")
			}
		}
	}
	add("TY", "ELEC")
	add("TI", c.Record.Title)
	add("T2", c.Site)
	add("AB", c.Record.Summary)
	for _, name := range c.Record.AlsoKnownAs {
		add("KW", name.Name)
	}
	add("KW", c.Record.Communities...)
	add("N1", c.note())
	// A semicolon would part one address into two.
	add("UR", strings.ReplaceAll(c.URL, ";", "%3B"))
	add("Y2", c.accessed("2006/01/02"))
	return reference.String() + "ER  - \r\n"
}
