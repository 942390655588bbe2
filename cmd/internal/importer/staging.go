package importer

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/exchange"
)

// staging keeps the items of an import on disk, and an index of them in memory.
type staging struct {
	file    *os.File
	size    int64
	country string
	redact  func(string) string

	traditions, media, sets []*stagedItem
	byID                    map[digest]*stagedItem
	links
	fingerprints map[digest]bool
	// slugs are those that items ask for.
	slugs map[string]bool
}

// stagedItem is what the index holds of one item.
type stagedItem struct {
	identity
	offset int64
	length int
	role   exchange.Kind
	// name is for the report, and is kept only where the item may go unread.
	name     string
	parent   string
	children []*stagedItem
	// slug is the address that the item asks for, if it asks for one.
	slug string
	// existing is the record that the item became in an earlier import.
	existing *existing
	relation relation
	// amongSeveral means that other records fitted as well.
	amongSeveral bool
	// sameTitle and sameID are records from elsewhere that a new item is like.
	sameTitle, sameID *existing
	used              bool
}

func newStaging(country string) (*staging, error) {
	file, err := os.CreateTemp("", "atlas-import-")
	return &staging{
		file: file, country: country,
		byID: map[digest]*stagedItem{}, fingerprints: map[digest]bool{},
		slugs: map[string]bool{},
		links: links{private: map[digest]bool{}, publicTitles: map[digest]bool{}, targets: map[string]bool{}},
	}, err
}

func (s *staging) close() {
	s.file.Close()
	os.Remove(s.file.Name())
}

// convert gives an item's record, in the default country if it names none.
func (s *staging) convert(item exchange.Item) (catalogue.Record, []string, error) {
	record, notes, err := exchange.ConvertWithNotes(item)
	if len(record.Countries) == 0 && s.country != "" {
		record.Countries = []string{s.country}
	}
	record.Slug = catalogue.Slugify(record.Slug)
	return record, notes, err
}

func (s *staging) add(item exchange.Item, report *Report) error {
	s.learn(item)
	record, _, err := s.convert(item.Brief())
	a := &stagedItem{role: item.Kind, parent: item.Parent, slug: record.Slug, identity: identityOf(idOf(item, record), record)}
	a.fingerprint = fingerprintOf(item)
	switch name := nameOf(item, record); {
	case item.Fault != "":
		report.skip(name, item.Fault)
		return nil
	case s.fingerprints[a.fingerprint]:
		report.skip(name, "it repeats an earlier one exactly")
		return nil
	case item.Kind == exchange.Media:
		a.name, s.media = name, append(s.media, a)
	case item.Kind == exchange.Set:
		a.name, s.sets = name, append(s.sets, a)
	case err != nil:
		report.skip(name, withWithheld(err.Error(), item))
		return nil
	default:
		s.traditions, s.slugs[a.slug] = append(s.traditions, a), true
	}
	s.fingerprints[a.fingerprint] = true
	s.index(a, item)
	return s.store(a, item)
}

// index lets an item's first ID win over another's lesser one.
func (s *staging) index(a *stagedItem, item exchange.Item) {
	for i, id := range item.IDs {
		if other := s.find(id); other == nil || i == 0 && other.id != a.id {
			s.byID[digestOf(id)] = a
		}
	}
}

func (s *staging) store(a *stagedItem, item exchange.Item) error {
	encoded, err := json.Marshal(item)
	if err != nil {
		return err
	}
	a.offset = s.size
	if a.length, err = s.file.WriteString(s.redact(string(encoded))); err != nil {
		return fmt.Errorf("keeping the import in a temporary file: %w", err)
	}
	s.size += int64(a.length)
	return nil
}

func (s *staging) find(id string) *stagedItem { return s.byID[digestOf(id)] }

// load reads an item back, without its links to what may be private.
func (s *staging) load(a *stagedItem) (exchange.Item, error) {
	var item exchange.Item
	encoded := make([]byte, a.length)
	if _, err := s.file.ReadAt(encoded, a.offset); err != nil {
		return item, err
	}
	err := json.Unmarshal(encoded, &item)
	s.filter(&item)
	return item, err
}

// adoptMedia gives each media to its tradition, through any media between them.
func (s *staging) adoptMedia() {
	const deepest = 8
	for _, media := range s.media {
		owner := s.find(media.parent)
		for depth := 0; owner != nil && owner.role == exchange.Media && depth < deepest; depth++ {
			owner = s.find(owner.parent)
		}
		if owner != nil && owner.role == exchange.Tradition {
			owner.children, media.used = append(owner.children, media), true
		}
	}
}

func nameOf(item exchange.Item, record catalogue.Record) string {
	if record.Title == "" || item.Private || slices.ContainsFunc(item.Values, func(value exchange.Value) bool {
		return value.Linked != "" && exchange.IsTitle(value.Term)
	}) {
		return item.Place
	}
	return fmt.Sprintf("%s (%.60q)", item.Place, record.Title)
}
