package plaintext

import (
	"strings"
	"unicode"
)

// OneLine trims text, and makes one space of each run of spaces, line breaks
// and control characters.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r == ' ' || r == '\u00a0' || r == '\u2028' || r == '\u2029' || unicode.IsControl(r)
	}), " ")
}
