package view

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.org/atlas/catalogue"
	"example.org/atlas/templates"
)

// detailsOf lists the terms and media that an import kept. A field of the
// curator's own invention may be a working note, so pages leave it out.
func detailsOf(r catalogue.Record) []templates.Detail {
	var details []templates.Detail
	for _, key := range slices.Sorted(maps.Keys(r.Extra)) {
		if vocabulary, _, isTerm := strings.Cut(key, ":"); isTerm && vocabulary != "o" || key == "media" {
			if values := detailValues(r.Extra[key]); len(values) > 0 {
				details = append(details, templates.Detail{Label: termLabel(key), Values: values})
			}
		}
	}
	return details
}

// termLabel turns dcterms:isPartOf into "Is part of".
func termLabel(key string) string {
	var label []rune
	for i, letter := range key[strings.LastIndexByte(key, ':')+1:] {
		switch {
		case i == 0:
			label = append(label, unicode.ToUpper(letter))
		case letter == '_':
			label = append(label, ' ')
		case unicode.IsUpper(letter) && unicode.IsLower(label[len(label)-1]):
			label = append(label, ' ', unicode.ToLower(letter))
		default:
			label = append(label, letter)
		}
	}
	return string(label)
}

func detailValues(value any) []templates.Link {
	var link templates.Link
	switch value := value.(type) {
	case []any:
		return slices.Concat(Each(value, detailValues)...)
	case string:
		link = TextLink(value)
	case map[string]any:
		field := func(name string) string { text, _ := value[name].(string); return text }
		link = TextLink(field("url"))
		link.Text = cmp.Or(field("text"), field("title"), link.Text)
	}
	if link.Text == "" {
		return nil
	}
	return []templates.Link{link}
}
