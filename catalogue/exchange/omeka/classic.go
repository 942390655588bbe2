package omeka

import (
	"cmp"
	"strings"

	"example.org/atlas/catalogue/dublincore"
	"example.org/atlas/catalogue/exchange"
)

func isClassic(o object) bool {
	_, has := o["element_texts"]
	return has
}

// classicItem reads an item, a file or a collection of Omeka Classic's API.
func classicItem(o object) exchange.Item {
	item, resource := exchange.Item{Private: isPrivate(o)}, "items"
	switch {
	case o["item"] != nil:
		item.Kind, resource = exchange.Media, "files"
		readClassicFile(&item, o)
	case o["items"] != nil:
		item.Kind, resource = exchange.Set, "collections"
	}
	item.IDs = append(classicIDs(resource, o), item.IDs...)
	if set := cmp.Or(classicIDs("collections", o["collection"])...); set != "" {
		item.Sets = []string{set}
	}
	// An item names its files by the one address that lists them.
	if files := objectOf(o["files"]); textOf(files["url"]) != "" && textOf(files["count"]) != "0" {
		item.Media = []string{textOf(files["url"])}
	}
	for _, text := range listOf(o["element_texts"]) {
		item.Add(exchange.Value{Term: classicTerm(objectOf(text)), Text: textOf(objectOf(text)["text"])})
	}
	for _, tag := range listOf(o["tags"]) {
		item.Add(exchange.Value{Term: "tags", Text: nameOf(tag)})
	}
	if itemType := nameOf(o["item_type"]); itemType != "" {
		item.Add(exchange.Value{Term: "item type", Text: itemType})
	}
	return item
}

func nameOf(value any) string { return textOf(objectOf(value)["name"]) }

// classicIDs has the resource in the lesser ID, since each kind is numbered from 1.
func classicIDs(resource string, value any) []string {
	var ids []string
	if address := strings.TrimSpace(textOf(objectOf(value)["url"])); address != "" {
		ids = append(ids, address)
	}
	if number := textOf(objectOf(value)["id"]); number != "" {
		ids = append(ids, "o:"+resource+"/"+number)
	}
	return ids
}

func classicTerm(text object) string {
	name, set := cmp.Or(nameOf(text["element"]), "text"), nameOf(text["element_set"])
	if term, ok := dublincore.Term(name); ok && (set == "" || set == "Dublin Core") {
		return "dcterms:" + term
	}
	return name
}

func readClassicFile(item *exchange.Item, o object) {
	item.Parent = cmp.Or(classicIDs("items", o["item"])...)
	if api, number, ok := strings.Cut(item.Parent, "/api/items/"); ok {
		item.IDs = []string{api + "/api/files?item=" + number}
	}
	addresses := objectOf(o["file_urls"])
	item.Files = []exchange.Attachment{{
		Address: textOf(addresses["original"]), Preview: textOf(addresses["fullsize"]), MediaType: textOf(o["mime_type"]),
	}}
}
