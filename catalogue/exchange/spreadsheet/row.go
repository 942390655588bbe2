package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/atlas/catalogue/exchange"
	"example.org/atlas/catalogue/exchange/internal/htmltag"
)

// rowReader gathers one row's cells into an item.
type rowReader struct {
	*sheet
	item               exchange.Item
	addresses, alts    []string
	preview, thumbnail string
	// link is the address behind the cell that is being read.
	link string
}

func (r *rowReader) note(format string, values ...any) {
	r.item.Notes = append(r.item.Notes, fmt.Sprintf(format, values...))
}

func (r *rowReader) readCell(c column, cell string) {
	if c.key == "" && !c.hidden || c.role == exportedField && c.term == exchange.ExtraPrefix+c.key {
		r.read(c, cell)
		return
	}
	if c.tellsOfRow() {
		values, notes, wasPrivate := len(r.item.Values), len(r.item.Notes), r.item.Private
		r.read(c, cell)
		// Its values, and any note that quotes them, are taken back.
		r.item.Values, r.item.Notes = r.item.Values[:values], r.item.Notes[:notes]
		if r.item.Private && !wasPrivate {
			r.note("it is a draft because of its cell under %s", c.heading)
		}
		r.item.PrivateID = r.item.PrivateID || c.isID() && !isBlank(cell)
	}
	switch {
	case isBlank(cell):
	case c.hidden:
		r.item.Withheld = append(r.item.Withheld, c.heading)
	default:
		r.addValues(column{term: c.key, language: c.language}, strings.TrimSpace(cell))
	}
}

func (r *rowReader) read(c column, cell string) {
	text := strings.TrimSpace(cell)
	if text == "" && c.role != isPublic {
		return
	}
	switch c.role {
	case exportedField:
		r.item.Add(decodeCell(c.term, cell)...)
	case privateValue:
		r.item.Withheld = append(r.item.Withheld, c.term)
	case rowID:
		r.item.IDs = slices.Insert(r.item.IDs, 0, text)
	case omekaID:
		r.item.IDs = slices.Insert(r.item.IDs, 0, "o:"+text, text)
	case identifier:
		r.item.IDs = append(r.item.IDs, r.split(text, false)...)
		r.addValues(c, text)
	case parentID:
		r.item.Parent = text
	case resourceKind:
		r.readKind(c, text)
	case setID:
		r.item.Sets = append(r.item.Sets, r.split(text, true)...)
	case fileAddress:
		r.addresses = append(r.addresses, r.split(cmp.Or(r.link, text), true)...)
	case previewAddress:
		r.preview = text
	case thumbnailAddress:
		r.thumbnail = text
	case altText:
		r.alts = append(r.alts, text)
	case isPublic, isHidden, status:
		r.readVisibility(c, text)
	case protocol:
		r.item.Private = true
		r.note("it is a draft because it has a cultural protocol (%s), which a public site cannot keep to; publish it only if its community agrees", c.term)
		r.addValues(c, text)
	default:
		r.addValues(c, text)
	}
}

func (r *rowReader) addValues(c column, cell string) {
	for i, text := range r.split(cell, exchange.TakesList(c.term)) {
		value := exchange.Value{Term: c.term, Text: text, Language: c.language}
		if i == 0 {
			value.URL = r.link
		}
		if parts := taggedText.FindStringSubmatch(text); parts != nil && isNameColumn(c.term) {
			value.Text, value.Language = parts[1], parts[2]
		}
		r.item.Add(value)
	}
}

// isNameColumn is where "Doki @ha" gives a language, as it does in an export.
func isNameColumn(term string) bool { return exchange.Fold(term) == "alsoknownas" }

// withoutEmphasis takes out tags that may span several values, each of which would keep half.
func withoutEmphasis(cell string) string {
	var text strings.Builder
	at := 0
	for _, tag := range htmltag.Find(cell) {
		if tag.IsEmphasis() || tag.Name == "p" {
			text.WriteString(cell[at:tag.Start])
			at = tag.End
		}
	}
	return text.String() + cell[at:]
}

// split parts a cell at |, or else a list's cell at semicolons and line breaks.
func (r *rowReader) split(cell string, isList bool) []string {
	if isList {
		cell = withoutEmphasis(cell)
	}
	switch {
	case strings.Contains(cell, "|") && (isList || r.fromOmeka):
		return splitList(cell, "|")
	case isList:
		return splitList(cell, ";\n")
	}
	return []string{cell}
}

func (r *rowReader) readKind(c column, text string) {
	switch strings.TrimSuffix(strings.TrimPrefix(exchange.Fold(text), "o:"), "s") {
	case "item":
	case "media":
		r.item.Kind = exchange.Media
	case "itemset":
		r.item.Kind = exchange.Set
	default:
		r.addValues(c, text)
	}
}

var (
	yesWords    = strings.Fields("1 true yes y x on ja oui si sí sim wahr vrai verdadero")
	noWords     = strings.Fields("0 false no n off nein non não falsch faux falso")
	shownWords  = strings.Fields("public published visible")
	hiddenWords = strings.Fields("private draft unpublished hidden restricted")
)

// readVisibility keeps a row back unless its cell plainly says otherwise. An
// empty cell under "public" is a no, since that is how PHP writes false.
func (r *rowReader) readVisibility(c column, text string) {
	word := strings.TrimSuffix(strings.ToLower(text), ".0")
	yes, no := slices.Contains(yesWords, word), slices.Contains(noWords, word)
	switch {
	case slices.Contains(hiddenWords, word):
		r.item.Private = true
	case slices.Contains(shownWords, word):
	case c.role == status, exchange.Fold(c.term) == "published" && len(word) >= 4 && strings.ContainsAny(word, "12"):
		// Such as "endangered", or the year of publication.
		r.addValues(c, text)
	case yes || no:
		r.item.Private = r.item.Private || yes == (c.role == isHidden)
	default:
		r.item.Private = true
		r.note("it is kept back because %s is %q, which is neither yes nor no", c.term, text)
	}
}

func (r *rowReader) finish() exchange.Item {
	if r.item.Parent != "" && r.item.Kind == exchange.Tradition {
		r.item.Kind = exchange.Media
	}
	for _, address := range r.addresses {
		r.item.Files = append(r.item.Files, exchange.Attachment{Address: address})
	}
	first := exchange.Attachment{Preview: cmp.Or(r.preview, r.thumbnail), Alt: strings.Join(r.alts, " ")}
	if len(r.item.Files) > 0 {
		r.item.Files[0].Preview, r.item.Files[0].Alt = first.Preview, first.Alt
	} else if first != (exchange.Attachment{}) {
		r.item.Files = append(r.item.Files, first)
	}
	return r.item
}
