package search

import (
	_ "embed" // for the table of places
	"maps"
	"slices"
	"strings"
	"sync"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/words"
)

//go:embed places.tsv
var placeTable string

// place is a country, an area of several, or a part of one, which has no countries.
type place struct {
	name, adjective string
	countries       []string
}

// isWide is false of one country, and of a name that two share.
func (p *place) isWide() bool { return len(p.countries) > 2 }

// gazetteer has each place under its code and under the placeKey of each of its names.
var gazetteer = sync.OnceValue(func() map[string]*place {
	places := map[string]*place{}
	for line := range strings.Lines(placeTable) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		cells := append(strings.Split(line, "\t"), "", "")
		names := strings.Split(cells[1], "|")
		p := &place{name: cells[0], adjective: names[0]}
		if name := catalogue.CountryName(p.name); name != "" {
			places[p.name], p.name, p.countries = p, name, []string{p.name}
		}
		for part := range strings.FieldsFuncSeq(cells[2], func(r rune) bool { return r == ',' }) {
			if area := places[placeKey(foldedWords(part))]; area != nil && area.isWide() {
				p.countries = append(p.countries, area.countries...)
			} else {
				p.countries = append(p.countries, strings.Fields(part)...)
			}
		}
		for _, name := range append(names, p.name) {
			places[placeKey(foldedWords(name))] = p
		}
	}
	delete(places, "")
	return places
})

// placesBySound leaves out short names, which are one slip from too many words.
var placesBySound = sync.OnceValue(func() map[string]*place {
	places := map[string]*place{}
	for _, name := range slices.Sorted(maps.Keys(gazetteer())) {
		if sound := words.Sound(name); len(sound) >= 5 {
			places[sound] = gazetteer()[name]
		}
	}
	return places
})

func foldedWords(name string) (folded []string) {
	for word := range words.In(name) {
		if !word.Spare {
			folded = append(folded, word.Folded)
		}
	}
	return folded
}

// placeKey is the same whatever the order of a name's words, its small words and its plurals.
func placeKey(name []string) string {
	var key []string
	for _, word := range name {
		if !words.IsSmall(word) {
			key = append(key, words.Singular(word))
		}
	}
	slices.Sort(key)
	return strings.Join(key, " ")
}

// placesIn gives the place that each word helps to name, or nil. Longer names come first.
func placesIn(query string, typed []words.Word) []*place {
	const longestName = 6
	places, folded := make([]*place, len(typed)), make([]string, len(typed))
	for i, word := range typed {
		folded[i] = word.Folded
	}
	// A code is also a word, such as NO or PAN, so it counts only alone and in capitals.
	if code := strings.TrimSpace(query); len(typed) == 1 && len(code) <= 3 && code == strings.ToUpper(code) {
		places[0] = countryCalled(code)
	}
	for length := min(longestName, len(typed)); length > 0; length-- {
		for start := range len(typed) - length + 1 {
			run := places[start : start+length]
			if slices.ContainsFunc(run, func(p *place) bool { return p != nil }) {
				continue
			}
			found := placeCalled(folded[start : start+length])
			for i := range run {
				run[i] = found
			}
		}
	}
	return places
}

func placeCalled(name []string) *place {
	if words.IsSmall(name[0]) || words.IsSmall(name[len(name)-1]) {
		return nil
	}
	if p := gazetteer()[placeKey(name)]; p != nil || len(strings.Join(name, "")) <= 3 {
		return p
	}
	return countryCalled(strings.Join(name, " "))
}

func countryCalled(name string) *place {
	code, _ := catalogue.CountryCode(name)
	return gazetteer()[code]
}

// counterparts gives "india" and "indian" for either, and "africa" and "african" for the second word of "west african".
func (p *place) counterparts(word string) []string {
	name, adjective := foldedWords(p.name), foldedWords(p.adjective)
	if len(name) != len(adjective) {
		return nil
	}
	for i := range name {
		if pair := []string{name[i], adjective[i]}; slices.Contains(pair, word) || slices.Contains(pair, words.Singular(word)) {
			return pair
		}
	}
	return nil
}
