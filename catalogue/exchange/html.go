package exchange

import (
	"html"
	"regexp"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/exchange/internal/htmltag"
)

var (
	entity    = regexp.MustCompile(`&#?\w+;`)
	oneAnchor = regexp.MustCompile(`(?is)^<a\s[^>]*href=["']([^"']+)["'][^>]*>([^<]*)</a>$`)
	href      = regexp.MustCompile(`(?i)\shref\s*=\s*["']?([^"'\s>]+)`)
)

func withoutHTML(value Value) Value {
	text := value.Text
	if anchor := oneAnchor.FindStringSubmatch(text); anchor != nil && value.URL == "" {
		value.URL, text = unescape(anchor[1]), anchor[2]
	}
	value.Text = tidyText(unescape(textOfHTML(text)))
	return value
}

// unescape takes only whole entities: html.UnescapeString alone would also
// change "?a=1&copy=2" and "&notes;".
func unescape(text string) string {
	return entity.ReplaceAllStringFunc(text, func(found string) string {
		if plain := html.UnescapeString(found); plain == ";" || !strings.HasSuffix(plain, ";") {
			return plain
		}
		return found
	})
}

// textOfHTML keeps the words, paragraphs, lists and link addresses of HTML.
// Whatever else stands in angle brackets stays, as text.
func textOfHTML(source string) string {
	var text strings.Builder
	address, at := "", 0
	for _, tag := range htmltag.Find(source) {
		text.WriteString(source[at:tag.Start])
		at = tag.End
		switch {
		case tag.Name == "a":
			if tag.Closes && catalogue.IsWebAddress(address) && !strings.HasSuffix(text.String(), address) {
				text.WriteString(" (" + address + ")")
			}
			address = ""
			if found := href.FindStringSubmatch(source[tag.Start:tag.End]); found != nil {
				address = found[1]
			}
		case tag.Name == "li" && !tag.Closes:
			text.WriteString("\n- ")
		case tag.Name == "br":
			text.WriteString("\n")
		case tag.Name != "li" && !tag.IsEmphasis():
			text.WriteString("\n\n")
		}
	}
	return text.String() + source[at:]
}
