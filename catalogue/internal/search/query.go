package search

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/atlas/catalogue/internal/words"
)

const (
	// mostWords and mostTerms bound the work of one search; further words are passed over.
	mostWords = 64
	mostTerms = 12
	// shortestPrefix keeps the first keystrokes from matching nearly every text. In names, any will do.
	shortestPrefix = 3
)

// term is one word of a query. A record must satisfy every term.
type term struct {
	word, singular string
	// same are the word, its plural or singular, and a place's adjective or name. forms has its inflections too.
	same, forms []string
	// namePrefix and textPrefix find the words that it begins. An empty one finds none.
	namePrefix, textPrefix string
	// place is set if the word names a place, alone or with its neighbours.
	place *place

	// What a search learns: the near spellings that it tried, and how well each group matched.
	near   []string
	groups map[*Group]level
}

// idleWords has words that ask for any record, so that a query is better without them.
var idleWords = []string{"tradition", "traditions", "traditional", "list", "all"}

// termsOf gives the same terms, in the same order, whatever the order of a query's words.
// The longest come first, since they tend to leave the fewest records for the others.
func termsOf(query string) (terms []*term) {
	var typed []words.Word
	for word := range words.In(query) {
		if len(typed) == mostWords {
			break
		}
		if !word.Spare {
			typed = append(typed, word)
		}
	}
	places, joined := placesIn(query, typed), words.Joined(query)
	for i, word := range typed {
		singular := words.Singular(word.Folded)
		if !slices.ContainsFunc(terms, func(t *term) bool { return t.singular == singular }) {
			terms = append(terms, newTerm(word, places[i], joined))
		}
	}
	terms = without(terms, func(t *term) bool { return words.IsSmall(t.word) })
	terms = without(terms, func(t *term) bool { return slices.Contains(idleWords, t.word) })
	slices.SortFunc(terms, func(a, b *term) int {
		return cmp.Or(len(b.singular)-len(a.singular), strings.Compare(a.singular, b.singular))
	})
	return terms[:min(len(terms), mostTerms)]
}

// without drops some terms, unless that would leave none.
func without(terms []*term, drop func(*term) bool) []*term {
	if kept := slices.DeleteFunc(slices.Clone(terms), drop); len(kept) > 0 {
		return kept
	}
	return terms
}

// newTerm takes joined, the whole query as one word, since "fano rona" may be Fanorona.
func newTerm(word words.Word, at *place, joined string) *term {
	singular := words.Singular(word.Folded)
	t := &term{word: word.Folded, singular: singular, place: at, groups: map[*Group]level{}}
	t.same = []string{t.word, singular, words.Plural(singular), cmp.Or(joined, t.word)}
	if at != nil { // it is a finished word: "niger" is not the beginning of Nigeria
		for _, name := range at.counterparts(t.word) {
			t.same = append(t.same, name, words.Plural(name))
		}
	} else {
		t.forms, t.namePrefix = words.Inflections(t.word), singular
		if word.Unspaced || utf8.RuneCountInString(singular) >= shortestPrefix {
			t.textPrefix = singular
		}
	}
	t.same = distinct(t.same)
	t.forms = distinct(append(t.forms, t.same...))
	return t
}

func distinct(list []string) []string {
	slices.Sort(list)
	return slices.Compact(list)
}
