package exchange

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/atlas/catalogue/internal/plaintext"
)

var (
	bareAddress = regexp.MustCompile(`^https?://\S+$`)
	// Omeka's CSV Import writes a link as its address, a space and a label.
	addressFirst = regexp.MustCompile(`^(https?://\S+) +(.+)$`)
	addressLast  = regexp.MustCompile(`^(.+?)[,:]? +(https?://\S+)$`)
	comment      = regexp.MustCompile(`(?s)<!--.*?-->|%%.*?%%|\{%-?\s*comment\b.*?endcomment\s*-?%\}`)
	blankLines   = regexp.MustCompile(`\n{3,}`)
	lineEnds     = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n\n")
)

// tidy takes out of a value what is an accident of where it was typed: line
// ends, control characters, stray spaces, comments and HTML.
func tidy(value Value) Value {
	if hasComment(value) {
		value.Text = comment.ReplaceAllString(value.Text, "")
	}
	value.Text = tidyText(value.Text)
	value.URL = plaintext.OneLine(tidyText(value.URL))
	value.Language = plaintext.OneLine(tidyText(value.Language))
	if strings.ContainsAny(value.Text, "<&") && !isMarkdown(value) {
		value = withoutHTML(value)
	}
	if value.Text == value.URL {
		value.Text = ""
	}
	return value
}

// isMarkdown is true of a body, which has its own way with entities and comments.
func isMarkdown(value Value) bool { return meaningOf(value.Term) == "body" }

func hasComment(value Value) bool {
	return strings.ContainsAny(value.Text, "<%") && !isMarkdown(value) && comment.MatchString(value.Text)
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
