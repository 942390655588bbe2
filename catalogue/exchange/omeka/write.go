package omeka

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/dublincore"
	"example.org/atlas/catalogue/exchange"
)

// writtenValue is a value as Omeka takes it in, with the keys that let an
// atlas put it back in its field.
type writtenValue struct {
	Type string `json:"type"`
	// PropertyID is always "auto", by which Omeka 4 goes by the term. It drops a value that has none.
	PropertyID    string                    `json:"property_id"`
	IsPublic      bool                      `json:"is_public"`
	Text          string                    `json:"@value,omitempty"`
	Language      string                    `json:"@language,omitempty"`
	URL           string                    `json:"@id,omitempty"`
	Label         string                    `json:"o:label,omitempty"`
	LabelLanguage string                    `json:"o:lang,omitempty"`
	Annotation    map[string][]writtenValue `json:"@annotation,omitempty"`
	Field         string                    `json:"atlas:field,omitempty"`
	Position      int                       `json:"atlas:position,omitempty"`
	Data          any                       `json:"atlas:data,omitempty"`
	Prefix        string                    `json:"atlas:prefix,omitempty"`
}

// Write writes the records that are not drafts as a list of items. address
// gives the page of a record, or "" if it has none.
func Write(out io.Writer, records iter.Seq[catalogue.Record], address func(catalogue.Record) string) error {
	if _, err := io.WriteString(out, "["); err != nil {
		return err
	}
	separator := "\n  "
	for record := range records {
		if record.Draft {
			continue
		}
		item, err := json.MarshalIndent(writtenItem(record, address(record)), "  ", "  ")
		if err != nil {
			return err
		}
		if _, err := out.Write(append([]byte(separator), item...)); err != nil {
			return err
		}
		separator = ",\n  "
	}
	_, err := io.WriteString(out, "\n]\n")
	return err
}

func writtenItem(record catalogue.Record, address string) object {
	item := object{
		"@context":    map[string]string{"o": "http://omeka.org/s/vocabs/o#", "dcterms": "http://purl.org/dc/terms/"},
		"@type":       "o:Item",
		"o:is_public": true,
		"o:title":     record.Title,
	}
	if address != "" {
		item["@id"] = address
	}
	for _, value := range exchange.Describe(record) {
		term, prefix := installedTerm(value)
		value.Text = prefix + value.Text
		w := written(value)
		w.Prefix = prefix
		values, _ := item[term].([]writtenValue)
		item[term] = append(values, w)
	}
	return item
}

// installedTerm keeps to Dublin Core, which every Omeka S has: one term that is
// not installed has it refuse the whole item. Any other field becomes a
// description that opens with the field's name.
func installedTerm(value exchange.Value) (term, prefix string) {
	if name, ok := dublincore.Term(value.Term); ok && value.Term == "dcterms:"+name {
		return value.Term, ""
	}
	return "dcterms:description", strings.TrimPrefix(value.Field, exchange.ExtraPrefix) + ": "
}

func written(value exchange.Value) writtenValue {
	switch value.Field {
	case "countries":
		value.Text = cmp.Or(catalogue.CountryName(value.Text), value.Text)
	case "license":
		value.URL = catalogue.LicenseOf(value.Text).URL
	}
	w := writtenValue{PropertyID: "auto", IsPublic: true, Field: value.Field, Position: value.Position, Data: value.Data}
	if value.URL == "" {
		w.Type, w.Text, w.Language = "literal", value.Text, value.Language
	} else {
		w.Type, w.URL, w.Label, w.LabelLanguage = "uri", value.URL, value.Text, value.Language
	}
	if value.Author != "" {
		w.Annotation = map[string][]writtenValue{"dcterms:creator": {written(exchange.Value{Text: value.Author})}}
	}
	return w
}
