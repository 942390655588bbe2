package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/plaintext"
)

// takeCountry reads a value that is meant to name countries.
func (c *conversion) takeCountry(value Value) {
	text := plaintext.OneLine(value.Text)
	codes, whole := countriesIn(text, true)
	c.addCountries(codes)
	switch {
	case !whole:
		// Left for the vocabulary to refuse, which suggests the near name.
		c.record.Countries = append(c.record.Countries, inWords(value))
	case value.URL != "":
		value.Term = "dcterms:spatial"
		c.kept.add(value)
	default:
		c.noteLanguage("countries", value)
	}
	if strings.EqualFold(text, "NA") {
		c.note("%s is %q, and was read as Namibia's code; if no country is known, empty the cell", value.Term, text)
	}
}

func (c *conversion) addCountries(codes []string) {
	for _, code := range codes {
		if !slices.Contains(c.record.Countries, code) {
			c.record.Countries = append(c.record.Countries, code)
		}
	}
}

// takePlaces finds countries in the places of an item that names none outright.
// What says more than a country's name is kept as well.
func (c *conversion) takePlaces() {
	stated := len(c.record.Countries) > 0
	hasCountry, hasOther := false, false
	for _, value := range c.places {
		p, typed := placeOf(value.Text), plaintext.OneLine(value.Text)
		switch {
		case stated:
		case p.doubtful != "":
			c.note("%s is %q, where %s may be a town, so no country was taken from it; name the country in a column headed Country, or with --country",
				value.Term, typed, p.doubtful)
			p.parts = []string{value.Text}
		default:
			c.addCountries(p.codes)
			if len(p.codes) > 1 {
				c.note("%s is %q, and was read as %d countries", value.Term, typed, len(p.codes))
			}
			hasCountry, hasOther = hasCountry || p.onlyCountries, hasOther || len(p.codes) == 0
		}
		c.keepPlace(value, p)
	}
	if hasCountry && hasOther {
		c.note("one of its places has a country's name, and was read as that country; see that it is not a town")
	}
}

func (c *conversion) keepPlace(value Value, p place) {
	isTaken := !slices.ContainsFunc(p.codes, func(code string) bool { return !slices.Contains(c.record.Countries, code) })
	switch {
	case value.URL != "":
		c.kept.add(value)
	case p.onlyCountries && isTaken:
		c.noteLanguage("countries", value)
	default:
		for _, value.Text = range p.parts {
			c.kept.add(value)
		}
	}
}

// place is what a text such as "Kano; Nigeria" says of countries.
type place struct {
	parts, codes  []string
	onlyCountries bool
	// doubtful is a country's name that may be a town's, as in "Peru; Indiana".
	doubtful string
}

var placeSeparator = regexp.MustCompile(`\s*[;|\n][\s;|]*`)

func placeOf(text string) place {
	p, firstCountry := place{parts: []string{text}, onlyCountries: text != ""}, ""
	if !strings.Contains(text, "://") {
		p.parts = nonEmpty(placeSeparator.Split(text, MaxValues)...)
	}
	for _, part := range p.parts {
		codes, whole := countriesIn(plaintext.OneLine(part), false)
		if whole {
			firstCountry = cmp.Or(firstCountry, part)
		} else if len(codes) == 0 {
			p.doubtful = firstCountry
		}
		p.codes, p.onlyCountries = append(p.codes, codes...), p.onlyCountries && whole
	}
	p.codes = slices.Compact(p.codes)
	return p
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
