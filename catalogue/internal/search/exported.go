package search

import (
	"encoding/json"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/internal/words"
)

// Exported is a catalogue that is searched in memory, from the files of a static export.
type Exported struct {
	catalogue Catalogue
	documents []Document
}

// Load reads the JSON of an export's documents, in the order of titles, and of its groups.
func Load(documentsJSON, groupsJSON []byte) (*Exported, error) {
	e := &Exported{}
	var groups []Group
	if err := json.Unmarshal(documentsJSON, &e.documents); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(groupsJSON, &groups); err != nil {
		return nil, err
	}
	members := map[string][]Position{}
	for position, d := range e.documents {
		e.catalogue.TitleLengths = append(e.catalogue.TitleLengths, int32(len([]rune(words.SortKey(d.Names[0])))))
		for _, key := range d.Groups {
			members[key] = append(members[key], Position(position))
		}
	}
	for i, group := range groups {
		groups[i].Members = members[Key(group.Kind, group.Slug)]
	}
	e.catalogue.Index, e.catalogue.Groups = newMemoryIndex(e.documents), NewGroups(groups)
	return e, nil
}

// Search gives the first hits for a query. Of a record it knows only the slug, title and summary.
func (e *Exported) Search(query string, limit int) (catalogue.Results, error) {
	found, err := e.catalogue.Search(query)
	if err != nil {
		return catalogue.Results{}, err
	}
	positions := found.Positions()
	results := catalogue.Results{Total: len(positions), Groups: found.Groups()}
	for rank, position := range positions[:min(len(positions), limit)] {
		d := e.documents[position]
		hit := found.Explain(rank, d, func(plain string) string { return plain })
		hit.Record = catalogue.Record{Slug: d.Slug, Title: d.Names[0], Summary: d.Summary}
		results.Hits = append(results.Hits, hit)
	}
	return results, nil
}
