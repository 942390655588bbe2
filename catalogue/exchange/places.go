package exchange

import (
	"slices"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/plaintext"
)

// takePlace reads a country, or a place that may name one. What says more
// than a country's name is kept as well.
func (c *conversion) takePlace(value Value, isCountry bool) {
	text := plaintext.OneLine(value.Text)
	codes, whole := countriesIn(text, isCountry)
	for _, code := range codes {
		if !slices.Contains(c.record.Countries, code) {
			c.record.Countries = append(c.record.Countries, code)
		}
	}
	if whole && value.URL == "" {
		c.noteLanguage("countries", value)
		return
	}
	if isCountry && !whole {
		// Left for the vocabulary to refuse, which suggests the near name.
		c.record.Countries = append(c.record.Countries, inWords(value))
		return
	}
	if isCountry {
		value.Term = "dcterms:spatial"
	}
	c.kept.add(value)
}

// countriesIn reads "Nigeria", "Nigeria, Niger" or "Kano, Nigeria". whole is
// true when the text names countries and nothing else.
func countriesIn(text string, isCountry bool) (codes []string, whole bool) {
	if code, ok := country(text, isCountry); ok {
		return []string{code}, true
	}
	parts := strings.FieldsFunc(strings.NewReplacer(" and ", ",", " & ", ",").Replace(text), func(r rune) bool {
		return r == ',' || r == '/'
	})
	if len(parts) > 20 {
		return nil, false
	}
	// The longest run of parts wins, since "Trinidad and Tobago" is two.
	for end := len(parts); end > 0; {
		start, code := countryEndingAt(parts[:end], isCountry)
		if code == "" {
			return codes, false
		}
		codes, end = append([]string{code}, codes...), start
	}
	return codes, len(codes) > 0
}

func countryEndingAt(parts []string, isCountry bool) (start int, code string) {
	for start := range parts {
		for _, joint := range []string{" and ", ", "} {
			if code, ok := country(plaintext.OneLine(strings.Join(parts[start:], joint)), isCountry); ok {
				return start, code
			}
		}
	}
	return 0, ""
}

// country takes no code and no "Georgia" from a mere place, for the sake of
// "Moscow, ID" and "Atlanta, Georgia".
func country(name string, isCountry bool) (string, bool) {
	code, ok := catalogue.CountryCode(name)
	if !isCountry && (code == "GE" || len(name) <= 3 && name != "UK" && name != "USA") {
		return "", false
	}
	return code, ok
}
