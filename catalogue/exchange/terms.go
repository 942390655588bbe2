package exchange

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.org/atlas/catalogue/internal/fields"
)

// What a term can mean besides a field of the record.
const (
	meansName        = "name"
	meansLabel       = "label"
	meansDescription = "description"
	meansRules       = "rules"
	meansGlance      = "glance"
	meansOrigins     = "origins"
	meansPlace       = "place"
)

// meanings gives the field that each term or column heading fills, or what else
// it means. They are matched without case, spaces or punctuation.
var meanings = func() map[string]string {
	termsByMeaning := map[string]string{
		// A name is the title only where there is none.
		meansName: "name gamename nameofgame nameofthegame tradition traditionname schema:name foaf:name " +
			"schema:headline skos:preflabel rdfs:label",
		meansLabel:       "o:title",
		meansDescription: "description about aboutthetradition dcterms:description schema:description",
		meansRules:       "rules howtoplay instructions instructionalmethod dcterms:instructionalmethod",
		meansGlance:      "rulesataglance",
		meansOrigins:     "origins history",
		meansPlace: "location place places origin spatial spatialcoverage coverage dcterms:spatial " +
			"dcterms:coverage schema:spatialcoverage schema:contentlocation",
	}
	for _, field := range fields.All {
		termsByMeaning[field.Name] = field.Headings
	}
	meaningByTerm := map[string]string{}
	for meaning, terms := range termsByMeaning {
		for term := range strings.FieldsSeq(terms) {
			meaningByTerm[term] = meaning
		}
	}
	return meaningByTerm
}()

// Fold reduces a term or heading to what tells it from others: "Entered by"
// and "entered_by" are both "enteredby".
func Fold(term string) string {
	term = strings.ReplaceAll(strings.ToLower(norm.NFKC.String(term)), "(s)", "s")
	term = strings.TrimRight(strings.Map(func(r rune) rune {
		if r == ':' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, term), ":")
	for _, prefix := range []string{"dc:", "dct:", "dublincore:"} {
		if name, ok := strings.CutPrefix(term, prefix); ok {
			return "dcterms:" + name
		}
	}
	return term
}

func meaningOf(term string) string { return meanings[Fold(term)] }

// Understands reports whether a term or heading fills a part of a record.
func Understands(term string) bool { return meaningOf(term) != "" }

// IsTitle reports whether a term or heading can give a record its title.
func IsTitle(term string) bool {
	meaning := meaningOf(term)
	return meaning == "title" || meaning == meansName || meaning == meansLabel || meaning == "game"
}

// TakesList reports whether a term usually has several short values, so that
// a semicolon in its cell parts them. In a place, it may part a town from its state.
func TakesList(term string) bool {
	if field, ok := fields.Named(meaningOf(term)); ok {
		return field.IsList()
	}
	switch strings.TrimPrefix(Fold(term), "dcterms:") {
	case "subject", "subjects", "tags", "keywords", "type", "language", "languages":
		return true
	}
	return false
}

// IsOmekaKey tells Omeka's own keys, such as o:id, from a vocabulary's terms.
func IsOmekaKey(key string) bool {
	return strings.HasPrefix(key, "o:") || strings.HasPrefix(key, "o-")
}
