package exchange

import (
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/fields"
)

// Field is a field of a record, as exports name it.
type Field struct {
	Name string
	row  fields.Field
}

// IsList reports whether the field takes several values.
func (f Field) IsList() bool { return f.row.IsList() }

// Of gives the field's value in a record, ready to be written as JSON.
func (f Field) Of(record catalogue.Record) any { return f.row.In(&record) }

// Fields lists what an export carries, in the order of the front matter.
func Fields() []Field {
	all := make([]Field, len(fields.All))
	for i, row := range fields.All {
		all[i] = Field{row.Name, row}
	}
	return all
}

// ExtraPrefix and a key make the Value.Field of a field in Record.Extra.
const ExtraPrefix = "extra:"

// FieldNamed finds a field by its exact name.
func FieldNamed(name string) (Field, bool) {
	row, ok := fields.Named(name)
	return Field{row.Name, row}, ok
}

// addTo puts a value at the end of a list, or of a text after a separator.
func addTo(field any, value Value, separator string) {
	switch field := field.(type) {
	case *string:
		*field = strings.Join(nonEmpty(*field, value.Text), separator)
	case *[]string:
		*field = append(*field, value.Text)
	case *[]catalogue.Name:
		*field = append(*field, catalogue.Name{Name: value.Text, Language: value.Language})
	case *[]catalogue.Source:
		*field = append(*field, catalogue.Source{Title: value.Text, Author: value.Author, URL: value.URL})
	case *[]catalogue.Image:
		*field = append(*field, catalogue.Image{File: value.Text})
	}
}

func nonEmpty(texts ...string) []string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}
