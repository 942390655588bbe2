package search

import (
	"slices"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
)

func TestRepeatedAndSmallWordsCostNothing(t *testing.T) {
	lookups := func(query string) (asked recordingIndex) {
		if _, err := (Catalogue{Index: &asked, Groups: NewGroups(nil), TitleLengths: []int32{1}}).Search(query); err != nil {
			t.Fatal(err)
		}
		return asked
	}
	if plain, padded := lookups("drum"), lookups(strings.Repeat("the drum of drums ", 32)); len(padded) != len(plain) {
		t.Errorf("%d lookups, and %d without the padding", len(padded), len(plain))
	}
	if asked := lookups(strings.Repeat("the ", 32)); !slices.Equal(asked, recordingIndex{Title, Name, Title, Name}) {
		t.Errorf("a small word was looked up in columns %v", asked)
	}
}

// recordingIndex has one record, which mentions every word.
type recordingIndex []Column

func (r *recordingIndex) Find(l Lookup) ([]Position, error) {
	if *r = append(*r, l.Column); l.Column == Mention {
		return []Position{0}, nil
	}
	return nil, nil
}

func (*recordingIndex) Spellings([]string) ([]string, error) { return nil, nil }

func TestEveryCountryHasItsNamesAndAContinent(t *testing.T) {
	named := func(name string) []string {
		if p := termsOf(name)[0].place; p != nil {
			return p.countries
		}
		return nil
	}
	world := slices.Concat(named("Africa"), named("Asia"), named("Europe"), named("the Americas"), named("Oceania"))
	for _, code := range catalogue.CountryCodes() {
		country := gazetteer()[code]
		if country == nil || !slices.Contains(named(country.name), code) || !slices.Contains(named(country.adjective), code) || !slices.Contains(world, code) {
			t.Errorf("%s is not found by its name, its adjective or its continent", code)
		}
	}
	for _, code := range world {
		if catalogue.CountryName(code) == "" {
			t.Errorf("%q is no country", code)
		}
	}
}
