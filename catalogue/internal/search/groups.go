package search

import (
	"cmp"
	"maps"
	"slices"

	"example.org/atlas/catalogue"
)

// Group is a group as a search sees it: its Body is plain text.
type Group struct {
	catalogue.Group
	Members []Position `json:"-"`
}

// Groups is an index of the groups that have members.
type Groups struct {
	byKey   map[string]*Group
	regions []*Group
	// indexed leaves out countries, whose names are among their records' own words.
	indexed []*Group
	index   *memoryIndex
}

// NewGroups indexes groups by their titles and descriptions.
func NewGroups(all []Group) *Groups {
	g := &Groups{byKey: map[string]*Group{}}
	var documents []Document
	for _, group := range all {
		if len(group.Members) == 0 {
			continue
		}
		g.byKey[Key(group.Kind, group.Slug)] = &group
		if group.Kind == catalogue.Region {
			g.regions = append(g.regions, &group)
		}
		if group.Kind != catalogue.Country {
			g.indexed = append(g.indexed, &group)
			documents = append(documents, Document{Names: []string{group.Title}, Summary: group.description()})
		}
	}
	g.index = newMemoryIndex(documents)
	return g
}

func (g *Group) description() string { return g.Summary + "\n" + g.Body }

func (g *Groups) find(l Lookup) (found []*Group) {
	for _, position := range g.index.find(l) {
		found = append(found, g.indexed[position])
	}
	return found
}

// countries gives the groups of a place's countries.
func (g *Groups) countries(p *place) (found []*Group) {
	for _, code := range p.countries {
		if group := g.byKey[Key(catalogue.Country, code)]; group != nil {
			found = append(found, group)
		}
	}
	return found
}

// placeLike gives, of the places whose name or adjective has one of these sounds, the one with most records.
func (g *Groups) placeLike(sounds []string) (best *place) {
	most := 0
	for _, sound := range sounds {
		if p := placesBySound()[sound]; p != nil {
			records := 0
			for _, country := range g.countries(p) {
				records += len(country.Members)
			}
			if records > most {
				best, most = p, records
			}
		}
	}
	return best
}

// regionsOf gives the regions that lie within a place, and those of titled that reach into it.
// So "west africa" does not find "North Africa and West Asia".
func (g *Groups) regionsOf(p *place, titled []*Group) []*Group {
	return slices.DeleteFunc(slices.Clone(g.regions), func(region *Group) bool {
		outside := slices.DeleteFunc(slices.Clone(region.Countries), func(code string) bool { return slices.Contains(p.countries, code) })
		if slices.Contains(titled, region) {
			return len(outside) > 0 && len(outside) == len(region.Countries) && len(p.countries) > 0
		}
		return len(outside) > 0 || len(region.Countries) == 0
	})
}

func smallest(groups []*Group) *Group {
	return slices.MinFunc(groups, func(a, b *Group) int {
		return cmp.Or(len(a.Members)-len(b.Members), cmp.Compare(a.Title, b.Title))
	})
}

// mostGroups is as many as stand above the records without burying them.
const mostGroups = 6

// Groups gives the best of the groups that have every word of the query.
func (f *Found) Groups() (hits []catalogue.GroupHit) {
	if len(f.matches) == 0 {
		return nil
	}
	weakest := maps.Clone(f.terms[0].groups)
	for _, t := range f.terms[1:] {
		for group, level := range weakest {
			if weakest[group] = max(level, t.groups[group]); t.groups[group] == absent {
				delete(weakest, group)
			}
		}
	}
	groups := slices.SortedFunc(maps.Keys(weakest), func(a, b *Group) int {
		return cmp.Or(cmp.Compare(weakest[a], weakest[b]), len(b.Members)-len(a.Members), cmp.Compare(a.Title, b.Title), cmp.Compare(a.Kind, b.Kind))
	})
	for _, group := range groups[:min(len(groups), mostGroups)] {
		hits = append(hits, f.explainGroup(group, weakest[group] >= nearTitle))
	}
	return hits
}
