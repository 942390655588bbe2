package exchange

import (
	"cmp"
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
	var bare, others int
	for _, value := range c.places {
		p := placeOf(value.Text)
		switch {
		case stated:
			p.onlyCountries = p.onlyCountries && !slices.ContainsFunc(p.codes, func(code string) bool { return !slices.Contains(c.record.Countries, code) })
		case p.doubtful != "":
			c.note("%s is %q, where %s may be a town, so no country was taken from it; name the country in a column headed Country, or with --country",
				value.Term, plaintext.OneLine(value.Text), p.doubtful)
		default:
			c.addCountries(p.codes)
			if len(p.codes) > 1 {
				c.note("%s is %q, and was read as %d countries", value.Term, plaintext.OneLine(value.Text), len(p.codes))
			}
		}
		if p.onlyCountries && value.URL == "" {
			c.noteLanguage("countries", value)
		} else {
			c.kept.add(value)
		}
		if p.onlyCountries {
			bare++
		} else if len(p.codes) == 0 {
			others++
		}
	}
	if !stated && bare > 0 && others > 0 {
		c.note("one of its places has a country's name, and was read as that country; see that it is not a town")
	}
}

// place is what a text such as "Kano; Nigeria" says of countries.
type place struct {
	codes         []string
	onlyCountries bool
	// doubtful is a country's name that may be a town's, as in "Peru; Indiana".
	doubtful string
}

func placeOf(text string) place {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == '|' || r == '\n' })
	p, firstCountry := place{onlyCountries: true}, ""
	for _, part := range parts {
		if part = plaintext.OneLine(part); part == "" {
			continue
		}
		codes, whole := countriesIn(part, false)
		if whole {
			firstCountry = cmp.Or(firstCountry, part)
		} else if len(codes) == 0 {
			p.doubtful = firstCountry
		}
		p.codes, p.onlyCountries = append(p.codes, codes...), p.onlyCountries && whole
	}
	p.onlyCountries = p.onlyCountries && len(p.codes) > 0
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
