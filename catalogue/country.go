package catalogue

import (
	_ "embed" // for the table of countries
	"fmt"
	"slices"
	"strings"
	"sync"
)

//go:embed countries.tsv
var countryTable string

type gazetteer struct {
	codes     []string
	names     map[string]string // by code
	spellings []string
	byKey     map[string]string // the code of each spelling's countryKey
}

var countries = sync.OnceValue(func() gazetteer {
	g := gazetteer{names: map[string]string{}, byKey: map[string]string{}}
	for line := range strings.Lines(countryTable) {
		if line[0] == '#' {
			continue
		}
		cells := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("\t|\r\n", r) })
		code := cells[0]
		g.codes = append(g.codes, code)
		g.names[code] = cells[1]
		for _, spelling := range cells {
			g.byKey[countryKey(spelling)] = code
			if len(spelling) > 3 {
				g.spellings = append(g.spellings, spelling)
			}
		}
	}
	return g
})

// countryKey makes "St. Kitts & Nevis" and "Saint Kitts and Nevis" the same.
func countryKey(name string) string {
	words := strings.Split(Slugify(name), "-")
	if len(words) > 1 && words[0] == "st" {
		words[0] = "saint"
	}
	words = slices.DeleteFunc(words, func(word string) bool {
		return len(words) > 1 && (word == "the" || word == "and")
	})
	return strings.Join(words, "")
}

// sharedNames are everyday names that two countries answer to.
var sharedNames = map[string][2]string{
	"congo":         {"CD", "CG"},
	"korea":         {"KR", "KP"},
	"virginislands": {"VG", "VI"},
}

// CountryCodes lists every ISO 3166-1 alpha-2 code, and XK for Kosovo.
func CountryCodes() []string { return slices.Clone(countries().codes) }

// CountryName gives a country's English name, or "" for an unknown code.
func CountryName(code string) string { return countries().names[strings.ToUpper(code)] }

// CountryCode finds a country by a two- or three-letter code, or by its
// everyday, official or former English name.
func CountryCode(name string) (code string, ok bool) {
	if _, ok := countries().names[name]; ok {
		return name, true
	}
	if slices.Contains(placeholders, strings.Replace(Slugify(name), "-and-", "-", 1)) {
		return "", false
	}
	code, ok = countries().byKey[countryKey(name)]
	return code, ok
}

// placeholders are the slugs of N/A, s.l. and the like, which say that nothing
// is known, in letters that are also a country's code.
var placeholders = []string{"n-a", "n-c", "n-e", "n-i", "n-p", "n-r", "s-d", "s-l", "s-n", "s-o"}

// SuggestCountry words the fix for a name that CountryCode does not know.
func SuggestCountry(name string) string {
	label := func(code string) string { return fmt.Sprintf("%q (%s)", CountryName(code), code) }
	if pair, ok := sharedNames[countryKey(name)]; ok {
		return fmt.Sprintf("did you mean %s or %s?", label(pair[0]), label(pair[1]))
	}
	if code, ok := CountryCode(Nearest(name, countries().spellings)); ok {
		return fmt.Sprintf("did you mean %s?", label(code))
	}
	return "use a country's English name or its two-letter ISO code, such as Nigeria or NG"
}
