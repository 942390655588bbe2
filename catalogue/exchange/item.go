// Package exchange turns the items of other catalogues into records, and
// records into items. The packages below it read and write one format each.
package exchange

import (
	"errors"
	"slices"

	"example.org/atlas/catalogue/internal/fields"
)

// MaxItemSize bounds one row or JSON object, so that a reader's memory does
// not grow with its input.
const MaxItemSize = 8 << 20

// ErrItemTooLarge means that a row or an object is past MaxItemSize.
var ErrItemTooLarge = errors.New("one item is larger than the limit of 8 MiB")

// MaxValues is as many values as a record's front matter may have.
const MaxValues = fields.MaxValues

// Kind tells what an item stands for.
type Kind int

// The kinds of item.
const (
	// Tradition becomes a record.
	Tradition Kind = iota
	// Media belongs to a tradition: an Omeka media or a child row.
	Media
	// Set becomes a collection.
	Set
)

// Item is one row or object of an import, whatever its format.
type Item struct {
	Kind Kind `json:",omitempty"`
	// Place says where the item is, for messages: "line 4".
	Place string `json:",omitempty"`
	// Fault is why the item cannot be imported, if it cannot.
	Fault string `json:",omitempty"`
	// IDs are the names by which other items refer to this one. The first also
	// identifies it from one import to the next.
	IDs []string `json:",omitempty"`
	// PrivateID means that the record must not show the ID.
	PrivateID bool `json:",omitempty"`
	// Parent is an ID of the tradition that a Media belongs to.
	Parent string `json:",omitempty"`
	// Sets and Media are IDs of the item's sets and media.
	Sets  []string `json:",omitempty"`
	Media []string `json:",omitempty"`
	// Children are media that came within the item.
	Children []Item `json:",omitempty"`
	Private  bool   `json:",omitempty"`
	// Withheld names the term of each private value. Readers pass on nothing
	// more of such a value.
	Withheld []string     `json:",omitempty"`
	Values   []Value      `json:",omitempty"`
	Files    []Attachment `json:",omitempty"`
	// Notes tell the curator what a reader had to decide.
	Notes []string `json:",omitempty"`
}

// ID identifies the item from one import to the next. It may be empty.
func (item Item) ID() string {
	if len(item.IDs) == 0 {
		return ""
	}
	return item.IDs[0]
}

// Add gives the item more values, or a fault if they are too many.
func (item *Item) Add(values ...Value) {
	if len(item.Values)+len(values) > MaxValues {
		item.Fault = "it has more values than " + fields.ValuesLimit
		return
	}
	item.Values = append(item.Values, values...)
}

// IsExport reports whether an atlas wrote the item.
func (item Item) IsExport() bool {
	return slices.ContainsFunc(item.Values, func(value Value) bool { return value.Field != "" })
}

// Brief leaves out the values that have no bearing on the record's slug, title
// or countries, which makes it quick to convert.
func (item Item) Brief() Item {
	item.Values = slices.DeleteFunc(slices.Clone(item.Values), func(value Value) bool {
		meaning := meaningOf(value.Term)
		return value.Field == "" && !IsTitle(value.Term) && meaning != "slug" && meaning != "countries" && meaning != meansPlace
	})
	return item
}

// Value is one value of one term: text, a link, or a link with a label.
type Value struct {
	// Term is the property or column: "dcterms:title", "Country".
	Term     string `json:",omitempty"`
	Text     string `json:",omitempty"`
	Language string `json:",omitempty"`
	URL      string `json:",omitempty"`
	Author   string `json:",omitempty"`
	// Linked is the ID of the item that the value stands for, if it does.
	Linked string `json:",omitempty"`

	// Field is set on what an atlas exported. It names the record's field,
	// which takes the value as it is.
	Field string `json:",omitempty"`
	// Position orders the parts of a body that stand under different terms.
	Position int `json:",omitempty"`
	// Data stands in for Text where the field's value has a structure.
	Data any `json:",omitempty"`
}

// Attachment is a file that an item points to.
type Attachment struct {
	// Address is a URL or a path.
	Address string `json:",omitempty"`
	// Preview is the address of a smaller picture of the file.
	Preview   string `json:",omitempty"`
	Alt       string `json:",omitempty"`
	MediaType string `json:",omitempty"`
}
