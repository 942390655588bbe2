package omeka

import (
	"cmp"
	"strconv"
	"strings"

	"example.org/atlas/catalogue/exchange"
)

// The keys that an atlas adds to a value. Omeka passes over them.
const (
	fieldKey    = "atlas:field"
	positionKey = "atlas:position"
	dataKey     = "atlas:data"
	prefixKey   = "atlas:prefix"
)

func readValues(item *exchange.Item, o object) {
	label := exchange.Value{Term: "o:title", Text: textOf(o["o:title"])}
	for _, term := range termsOf(o) {
		for _, raw := range listOf(o[term]) {
			value := valueOf(term, raw)
			isLabel := strings.TrimSpace(label.Text) == strings.TrimSpace(cmp.Or(value.Text, value.URL))
			if !isPrivate(objectOf(raw)) {
				if isLabel && value.Linked != "" {
					label.Linked = value.Linked // it is another item's title, which may be private
				}
				item.Add(value)
				continue
			}
			item.Withheld = append(item.Withheld, term)
			// Omeka makes its label from the first title, even a private one.
			if exchange.IsTitle(term) || isLabel {
				label.Text = ""
			}
		}
	}
	if label.Text != "" {
		item.Values = append(item.Values, label)
	}
}

func valueOf(term string, raw any) exchange.Value {
	o := objectOf(raw)
	value := exchange.Value{Term: term, Field: textOf(o[fieldKey]), Data: o[dataKey]}
	value.Position, _ = strconv.Atoi(textOf(o[positionKey]))
	switch {
	case o == nil:
		value.Text = textOf(raw)
	case o["value_resource_id"] != nil:
		value.Linked = cmp.Or(idsOf(o["@id"], o["value_resource_id"])...)
		if value.Text = textOf(o["display_title"]); value.Text == "" {
			value.URL = textOf(o["@id"])
		}
	case textOf(o["@value"]) != "":
		value.Text, value.Language = textOf(o["@value"]), textOf(o["@language"])
	default:
		value.URL, value.Text = textOf(o["@id"]), textOf(o["o:label"])
		value.Language = cmp.Or(textOf(o["o:lang"]), textOf(o["@language"]))
	}
	value.Text = strings.TrimPrefix(value.Text, textOf(o[prefixKey]))
	for _, raw := range listOf(objectOf(o["@annotation"])["dcterms:creator"]) {
		if author := valueOf("", raw); !isPrivate(objectOf(raw)) && author.Linked == "" {
			value.Author = cmp.Or(value.Author, author.Text)
		}
	}
	return value
}
