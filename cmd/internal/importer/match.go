package importer

import (
	"slices"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/exchange"
)

// importedFrom is the field in which a record keeps its item's ID.
const importedFrom = "imported_from"

// identity is what can show that an item and a record are the same tradition.
type identity struct {
	id, title, countries, fingerprint digest
	kind                              idKind
}

// idKind is stored in the import log, by its number.
type idKind int8

const (
	noID      idKind = 0
	plainID   idKind = 2 // 1 is one too, in older logs
	addressID idKind = 3
	// slugID is the address that an item asks for, as an export's do.
	slugID idKind = 4
)

const slugPrefix = "slug:"

// idOf prefers the slug that an item asks for.
func idOf(item exchange.Item, record catalogue.Record) string {
	if record.Slug != "" {
		return slugPrefix + record.Slug
	}
	return strings.Join(strings.Fields(item.ID()), " ")
}

func identityOf(id string, record catalogue.Record) identity {
	who := identity{title: digestOf(catalogue.Slugify(record.Title)), countries: digestOf(record.Countries...), kind: plainID}
	switch {
	case id == "":
		who.kind = noID
	case strings.HasPrefix(id, slugPrefix):
		who.kind = slugID
	case catalogue.IsWebAddress(id):
		_, id, _ = strings.Cut(id, ":") // a site that moves to https is the same site
		who.kind = addressID
	}
	who.id = digestOf(id)
	return who
}

// key is what one rule compares. The zero value matches nothing.
type key [2]digest

func byContent(who identity) key           { return both(who.fingerprint, who.countries) }
func byIDAndTitle(who identity) key        { return both(who.id, who.title) }
func byID(who identity) key                { return key{who.id} }
func byTitleAndCountries(who identity) key { return key{who.title, who.countries} }
func byTitle(who identity) key             { return key{who.title} }

func both(needed, other digest) key {
	if needed == 0 {
		return key{}
	}
	return key{needed, other}
}

// match pairs items with the records that earlier imports made of them. Within a
// source that goes by id, or by title where there is none; across sources, by id
// and title together.
func (r *run) match() {
	// Rows that share a title took song, song-2 and song-10, in that order.
	items, records := r.staging.traditions, slices.SortedStableFunc(slices.Values(r.folder.records), func(a, b *existing) int {
		return len(a.slug) - len(b.slug)
	})
	for _, from := range []digest{r.replaced, r.source.Path} {
		own := where(records, func(e *existing) bool { return r.cameFrom(e, from) })
		// The surest signs go first, to tell apart rows that share an id or a title.
		for _, by := range []func(identity) key{byContent, byIDAndTitle, byID} {
			pair(items, own, by, sameSource)
		}
		for _, by := range []func(identity) key{byTitleAndCountries, byTitle} {
			pair(where(items, func(s *stagedItem) bool { return s.id == 0 }), own, by, sameSource)
			pair(items, where(own, func(e *existing) bool { return e.id == 0 }), by, sameSource)
		}
	}
	pair(items, records, byIDAndTitle, otherSource)
	for _, s := range items {
		// Two sheets may each have a Ludo as their first row, one from Ghana and one from India.
		if e := s.existing; s.relation == otherSource && s.kind == plainID && s.countries != 0 && e.countries != 0 && s.countries != e.countries {
			s.existing, e.claimed = nil, false
		}
	}
	r.matchWithoutUpdating()
	r.findLikenesses()
}

// matchWithoutUpdating finds the items that a record already stands for, though
// nothing entitles them to change it. A second record of each would be a double.
func (r *run) matchWithoutUpdating() {
	items, records := r.staging.traditions, r.folder.records
	for _, s := range items {
		if e := r.folder.bySlug[s.slug]; e != nil && !e.claimed && s.existing == nil {
			s.existing, s.relation, e.claimed = e, lookalike, true
		}
	}
	pair(items, records, byContent, lookalike)
	// What is left goes by what the files themselves say.
	for _, e := range records {
		if !e.claimed {
			e.identity = e.inFile
		}
	}
	pair(where(items, func(s *stagedItem) bool { return s.kind == addressID }), records, byID, lookalike)
	unlogged := where(records, func(e *existing) bool { return !e.entry.isKnown() || e.entry.Kind == slugID })
	pair(items, unlogged, func(who identity) key { return key{who.id, who.title} }, lookalike)
}

// findLikenesses gives each new item a record from elsewhere that has its title or its id.
func (r *run) findLikenesses() {
	foreign := map[key]*existing{}
	for _, e := range r.folder.records {
		if !r.isOwn(e) {
			foreign[key{e.id}], foreign[key{0, e.title}] = e, e
		}
	}
	delete(foreign, key{})
	for _, s := range r.staging.traditions {
		if s.existing == nil {
			s.sameTitle, s.sameID = foreign[key{0, s.title}], foreign[key{s.id}]
		}
	}
}

// relation is why an item was paired with a record.
type relation int8

const (
	sameSource relation = iota
	otherSource
	// lookalike never changes the record.
	lookalike
)

func pair(items []*stagedItem, records []*existing, by func(identity) key, why relation) {
	waiting := map[key][]*existing{}
	for _, e := range records {
		if k := by(e.identity); k != (key{}) && !e.claimed {
			waiting[k] = append(waiting[k], e)
		}
	}
	for _, s := range items {
		if k := by(s.identity); s.existing == nil && len(waiting[k]) > 0 {
			s.existing, s.relation, s.amongSeveral = waiting[k][0], why, len(waiting[k]) > 1
			s.existing.claimed, waiting[k] = true, waiting[k][1:]
		}
	}
}

func where[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(each T) bool { return !keep(each) })
}

// cameFrom takes each sheet of a workbook as a source, and follows one that was renamed.
func (r *run) cameFrom(e *existing, path digest) bool {
	return path != 0 && slices.ContainsFunc(e.entry.sources(), func(s source) bool { return s.Path == path && !r.otherSheets[s.Sheet] })
}

func (r *run) isOwn(e *existing) bool {
	return r.cameFrom(e, r.source.Path) || r.cameFrom(e, r.replaced)
}
