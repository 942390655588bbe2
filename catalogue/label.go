package catalogue

import (
	"strings"
	"unicode"
)

// FieldLabel turns the name of a curator's own field into its label:
// dcterms:isPartOf into "Is part of", and find_spot into "Find spot".
func FieldLabel(name string) string {
	if field, setAside := strings.CutPrefix(name, "unknown_"); setAside {
		return FieldLabel(field) + ", as typed"
	}
	if _, term, isTerm := strings.Cut(name, ":"); isTerm && term != "" && !strings.Contains(name, " ") {
		name = term
	}
	var label []rune
	letters := []rune(name)
	for i, letter := range letters {
		switch {
		case i == 0:
			label = append(label, unicode.ToTitle(letter))
		case letter == '_':
			label = append(label, ' ')
		case unicode.IsUpper(letter) && unicode.IsLower(letters[i-1]):
			if i+1 < len(letters) && unicode.IsLower(letters[i+1]) { // the ID of objectID stays
				letter = unicode.ToLower(letter)
			}
			label = append(label, ' ', letter)
		default:
			label = append(label, letter)
		}
	}
	return string(label)
}
