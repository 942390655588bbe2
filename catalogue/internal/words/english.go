package words

import (
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"
)

var small = map[string]bool{}

func init() {
	for word := range strings.FieldsSeq(`a about an and any are as at by did do does for from has have how in into is it its
		of on or some that the their these this to was were what where which who with`) {
		small[word] = true
	}
}

// IsSmall reports a folded word that says nothing of what a text is about.
func IsSmall(word string) bool { return small[word] }

// irregular has pairs of a singular and a plural that the stemmer does not know.
var irregular = strings.Fields(`man men woman women child children die dice foot feet tooth teeth goose geese
	mouse mice ox oxen knife knives leaf leaves wolf wolves calf calves wife wives scarf scarves`)

// Singular gives "drum" for "drums", and any word that is no such plural as it is.
func Singular(word string) string {
	if i := slices.Index(irregular, word); i >= 0 {
		return irregular[i&^1]
	}
	if one, cut := strings.CutSuffix(word, "s"); cut && len(one) > 2 && stem(one) == stem(word) {
		return one
	}
	return word
}

// Plural gives "drums" for "drum" or "drums".
func Plural(word string) string {
	if i := slices.Index(irregular, word); i >= 0 {
		return irregular[i|1]
	}
	if len(word) < 3 || !isEnglish(word) || strings.HasSuffix(word, "s") {
		return word
	}
	return word + "s"
}

// Inflections gives the words that share a word's stem: weave, weaves and weaving.
// Widening the query, and not stemming the index, lets an unfinished word be found too.
func Inflections(word string) (forms []string) {
	root := stem(word)
	if len(root) < 3 || !isEnglish(root) {
		return nil
	}
	rest, last := root[:len(root)-1], root[len(root)-1:]
	for _, form := range []string{
		root, root + "s", root + "e", root + "es", root + "ed", root + "ing", root + "al",
		root + last + "ed", root + last + "ing", rest + "y", rest + "ying",
	} {
		if stem(form) == root {
			forms = append(forms, form)
		}
	}
	return forms
}

func stem(word string) string {
	if !isEnglish(word) {
		return word
	}
	return english.Stem(word, true)
}

func isEnglish(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
}
