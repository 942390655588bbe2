package exchange

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/plaintext"
)

var (
	bareAddress = regexp.MustCompile(`^https?://\S+$`)
	// Omeka's CSV Import writes a link as its address, a space and a label.
	addressFirst = regexp.MustCompile(`^(https?://\S+) +(.+)$`)
	addressLast  = regexp.MustCompile(`^(.+?)[,:]? +(https?://\S+)$`)
	markup       = regexp.MustCompile(`(?is)<br\s*/?>|<(p|a|ul|ol|div|em|i|b|strong)[\s>].*</(p|a|ul|ol|div|em|i|b|strong)>`)
	oneAnchor    = regexp.MustCompile(`(?is)^<a\s[^>]*href=["']([^"']+)["'][^>]*>([^<]*)</a>$`)
	blankLines   = regexp.MustCompile(`\n{3,}`)
	lineEnds     = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n\n")
)

// tidy takes out of a value what is an accident of where it was typed: line
// ends, control characters, stray spaces and HTML.
func tidy(value Value) Value {
	value.Text = tidyText(value.Text)
	value.URL = plaintext.OneLine(tidyText(value.URL))
	value.Language = plaintext.OneLine(tidyText(value.Language))
	if anchor := oneAnchor.FindStringSubmatch(value.Text); anchor != nil && value.URL == "" {
		value.URL, value.Text = html.UnescapeString(anchor[1]), tidyText(html.UnescapeString(anchor[2]))
	} else if strings.Contains(value.Text, "<") && markup.MatchString(value.Text) {
		value.Text = tidyText(textOfHTML(value.Text))
	}
	if value.Text == value.URL {
		value.Text = ""
	}
	return value
}

func tidyText(text string) string {
	text = strings.Map(func(r rune) rune {
		if r == '\uFEFF' || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, lineEnds.Replace(text))
	if strings.Contains(text, "\n") {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			lines[i] = strings.TrimSpace(line)
		}
		text = blankLines.ReplaceAllString(strings.Join(lines, "\n"), "\n\n")
	}
	return norm.NFC.String(strings.TrimSpace(text))
}

// asLink finds the address in text that begins or ends with one.
func asLink(value Value) Value {
	if value.URL != "" {
		return value
	}
	text := plaintext.OneLine(value.Text)
	if bareAddress.MatchString(text) {
		value.Text, value.URL = "", text
	} else if parts := addressFirst.FindStringSubmatch(text); parts != nil {
		value.Text, value.URL = parts[2], parts[1]
	} else if parts := addressLast.FindStringSubmatch(text); parts != nil {
		value.Text, value.URL = parts[1], parts[2]
	}
	return value
}

// inWords writes a link as text, for a field that holds nothing else.
func inWords(value Value) string {
	if value.Text != "" && value.URL != "" {
		return value.Text + " (" + value.URL + ")"
	}
	return value.Text + value.URL
}

// textOfHTML keeps the words, paragraphs, lists and link addresses of HTML. A
// tag that is not ordinary formatting stays, as text.
func textOfHTML(source string) string {
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(source))
	address := ""
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw, token := string(tokens.Raw()), tokens.Token()
		opens := kind != html.EndTagToken
		if kind == html.TextToken {
			text.WriteString(token.Data)
			continue
		}
		switch token.Data {
		case "a":
			if !opens && address != "" && !strings.HasSuffix(text.String(), address) {
				text.WriteString(" (" + address + ")")
			}
			address = href(token)
		case "li":
			if opens {
				text.WriteString("\n- ")
			}
		case "br":
			text.WriteString("\n")
		case "p", "div", "ul", "ol", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6":
			text.WriteString("\n\n")
		case "em", "i", "b", "strong", "span", "u", "font":
		default:
			text.WriteString(raw)
		}
	}
	return text.String()
}

func href(anchor html.Token) string {
	for _, attribute := range anchor.Attr {
		if attribute.Key == "href" && catalogue.IsWebAddress(attribute.Val) {
			return attribute.Val
		}
	}
	return ""
}
