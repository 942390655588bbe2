package importer

import (
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/exchange"
)

// importedFrom is the field in which a record keeps its item's ID.
const importedFrom = "imported_from"

// identity is what can show that an item and a record are the same tradition.
type identity struct {
	id, title, countries, fingerprint digest
	reach                             reach
}

// reach is how far an ID can be trusted to name one thing.
type reach int8

const (
	noID reach = iota
	// rowNumber changes when a sheet is sorted.
	rowNumber
	// withinSource may well be used by another sheet for something else.
	withinSource
	everywhere
	// asSlug is the address that an item asks for.
	asSlug
)

// idOf prefers the slug that an item asks for.
func idOf(item exchange.Item, record catalogue.Record) string {
	if record.Slug != "" {
		return slugPrefix + record.Slug
	}
	return strings.Join(strings.Fields(item.ID()), " ")
}

const slugPrefix = "slug:"

func identityOf(id string, record catalogue.Record) identity {
	who := identity{title: digestOf(catalogue.Slugify(record.Title)), countries: digestOf(record.Countries...)}
	switch {
	case id == "":
	case strings.HasPrefix(id, slugPrefix):
		who.reach = asSlug
	case catalogue.IsWebAddress(id):
		_, id, _ = strings.Cut(id, ":") // a site that moves to https is the same site
		who.reach = everywhere
	case strings.Trim(id, "0123456789.") == "":
		who.reach = rowNumber
	default:
		who.reach = withinSource
	}
	who.id = digestOf(id)
	return who
}

// likeness is what one rule compares. The zero value matches nothing.
type likeness [3]digest

// matcher pairs items with the records that earlier imports made of them.
type matcher struct {
	items   []*stagedItem
	records []*existing
}

// match tries the surest signs first, so that a weak one never takes a record
// from the item that it really belongs to.
func match(items []*stagedItem, f *folder, origin digest) {
	m := matcher{items, f.records}
	for _, a := range items {
		if r := f.bySlug[a.slug]; r != nil && !r.claimed {
			a.existing, r.claimed = r, true
		}
	}
	anywhere := func(*existing) bool { return true }
	m.pair(anywhere, func(who identity) (likeness, bool) { return likeness{who.id}, who.reach == everywhere })
	m.pair(anywhere, func(who identity) (likeness, bool) {
		return likeness{who.fingerprint, who.countries}, who.fingerprint != 0
	})
	m.pair(anywhere, func(who identity) (likeness, bool) { return likeness{who.id, who.title, who.countries}, true })

	earlier := m.mainOrigin()
	same := func(r *existing) bool { return r.entry.Origin == origin || earlier != 0 && r.entry.Origin == earlier }
	m.pair(same, func(who identity) (likeness, bool) { return likeness{who.id}, who.reach > rowNumber })
	m.pair(same, func(who identity) (likeness, bool) { return likeness{who.title, who.countries}, who.reach <= rowNumber })
	m.pair(same, func(who identity) (likeness, bool) { return likeness{who.title}, who.reach <= rowNumber })
	if earlier = m.mainOrigin(); earlier != 0 || len(items) == 1 {
		m.pair(same, func(who identity) (likeness, bool) { return likeness{who.id}, who.reach == rowNumber })
	}
	// A record that came some other way is never overwritten, so less will do.
	unknown := func(r *existing) bool { return r.entry.Origin == 0 || r.entry.Reach == asSlug }
	m.pair(unknown, func(who identity) (likeness, bool) { return likeness{who.id}, who.reach == withinSource })
	m.pair(unknown, func(who identity) (likeness, bool) { return likeness{who.id, who.title}, true })
}

func (m matcher) pair(eligible func(*existing) bool, likenessOf func(identity) (likeness, bool)) {
	waiting := map[likeness][]*existing{}
	for _, r := range m.records {
		if key, ok := likenessOf(r.identity); ok && !r.claimed && eligible(r) {
			waiting[key] = append(waiting[key], r)
		}
	}
	for _, a := range m.items {
		if key, ok := likenessOf(a.identity); ok && a.existing == nil && len(waiting[key]) > 0 {
			a.existing, waiting[key] = waiting[key][0], waiting[key][1:]
			a.existing.claimed = true
		}
	}
}

// mainOrigin is the source that at least half of the items were found in. It
// tells that "games (2).csv" is a newer "games.csv".
func (m matcher) mainOrigin() digest {
	counts := map[digest]int{}
	for _, a := range m.items {
		if a.existing != nil {
			origin := a.existing.entry.Origin
			if counts[origin]++; origin != 0 && 2*counts[origin] >= len(m.items) {
				return origin
			}
		}
	}
	return 0
}
