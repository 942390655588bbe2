package omeka

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/exchange"
)

// object is read loosely, because versions of Omeka and its modules differ in
// what is a string, a number, a list or null.
type object = map[string]any

func textOf(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number:
		return value.String()
	case bool:
		return strconv.FormatBool(value)
	}
	return ""
}

func listOf(value any) []any {
	if list, ok := value.([]any); ok || value == nil {
		return list
	}
	return []any{value}
}

func objectOf(value any) object {
	o, _ := value.(object)
	return o
}

// isPrivate takes any flag that is given, and is not plainly true, as private.
func isPrivate(o object) bool {
	for _, key := range []string{"o:is_public", "is_public", "public"} {
		if flag := strings.ToLower(strings.TrimSpace(textOf(o[key]))); o[key] != nil && flag != "true" && flag != "1" {
			return true
		}
	}
	return false
}

// idsOf names a resource by its address and by its number.
func idsOf(address, number any) []string {
	var ids []string
	if address := strings.TrimSpace(textOf(address)); address != "" {
		ids = append(ids, address)
	}
	if number := textOf(number); number != "" {
		ids = append(ids, "o:"+number)
	}
	return ids
}

func referenceOf(value any) string {
	return cmp.Or(idsOf(objectOf(value)["@id"], objectOf(value)["o:id"])...)
}

func itemOf(value any) exchange.Item {
	o := objectOf(value)
	if isClassic(o) {
		return classicItem(o)
	}
	item := exchange.Item{IDs: idsOf(o["@id"], o["o:id"]), Private: isPrivate(o), Parent: referenceOf(o["o:item"])}
	item.Kind, item.Fault = kindOf(o)
	for _, set := range listOf(o["o:item_set"]) {
		item.Sets = append(item.Sets, referenceOf(set))
	}
	for _, media := range listOf(o["o:media"]) {
		if child := itemOf(withKind(objectOf(media))); len(child.Files)+len(child.Values) > 0 {
			item.Children = append(item.Children, child)
		} else if child.ID() != "" && !child.Private {
			item.Media = append(item.Media, child.ID())
		}
	}
	if item.Kind == exchange.Media {
		readFile(&item, o)
	}
	readValues(&item, o)
	return item
}

// withKind marks an object within o:media as media, which need not say so.
func withKind(media object) object {
	if media != nil {
		media["@type"] = "o:Media"
		delete(media, "o:media")
	}
	return media
}

func kindOf(o object) (kind exchange.Kind, fault string) {
	for _, name := range listOf(o["@type"]) {
		switch name := textOf(name); {
		case name == "o:Item":
			return exchange.Tradition, ""
		case name == "o:Media":
			return exchange.Media, ""
		case name == "o:ItemSet":
			return exchange.Set, ""
		case strings.HasPrefix(name, "o:"):
			fault = "it is an " + name + ", not an item"
		}
	}
	switch {
	case fault != "":
	case o["o:item"] != nil:
		kind = exchange.Media
	case len(termsOf(o)) == 0 && o["o:title"] == nil:
		fault = "it is not an Omeka item: it has no term such as dcterms:title, and no element_texts"
	}
	return kind, fault
}

func readFile(item *exchange.Item, o object) {
	file := exchange.Attachment{
		Address:   cmp.Or(textOf(o["o:original_url"]), textOf(o["ingest_url"])),
		Preview:   textOf(objectOf(o["o:thumbnail_urls"])["large"]),
		Alt:       textOf(o["o:alt_text"]),
		MediaType: textOf(o["o:media_type"]),
	}
	if source := textOf(o["o:source"]); file.Address == "" && catalogue.IsWebAddress(source) {
		file.Address = source
	}
	if file != (exchange.Attachment{}) {
		item.Files = append(item.Files, file)
	}
	if page := textOf(objectOf(o["data"])["html"]); page != "" {
		item.Values = append(item.Values, exchange.Value{Term: "text", Text: page, Language: textOf(o["o:lang"])})
	}
}

// termsOf lists an object's terms, Dublin Core's first.
func termsOf(o object) []string {
	terms := slices.DeleteFunc(slices.Sorted(maps.Keys(o)), func(key string) bool {
		return !strings.Contains(key, ":") || exchange.IsOmekaKey(key)
	})
	rank := func(term string) int {
		if strings.HasPrefix(term, "dcterms:") {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(terms, func(a, b string) int { return rank(a) - rank(b) })
	return terms
}
