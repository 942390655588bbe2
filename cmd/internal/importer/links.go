package importer

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"example.org/atlas/catalogue/exchange"
)

// links knows which titles a link may show. Omeka gives a linked item's title to
// whoever may see that item, and does not say whether the public may.
type links struct {
	// private holds the IDs of private items.
	private map[digest]bool
	// publicTitles has a digest of each public item's ID and title.
	publicTitles map[digest]bool
	// targets are the IDs that links point to.
	targets map[string]bool
	// sawPrivate is true once the source has shown anything that a stranger would not get.
	sawPrivate bool
	// allPublic is true of what a server gave to a stranger.
	allPublic bool
}

func (l *links) learn(item exchange.Item) {
	l.sawPrivate = l.sawPrivate || item.Private || len(item.Withheld) > 0
	for _, id := range item.IDs {
		if item.Private {
			l.private[digestOf(id)] = true
		}
	}
	for _, value := range item.Values {
		if value.Linked != "" {
			l.targets[value.Linked] = true
		} else if !item.Private && exchange.IsTitle(value.Term) {
			for _, id := range item.IDs {
				l.publicTitles[digestOf(id, strings.TrimSpace(value.Text))] = true
			}
		}
	}
	for _, child := range item.Children {
		child.Private = child.Private || item.Private
		l.learn(child)
	}
}

// namesOf adds an address's number, since one item may have several addresses.
func namesOf(target string) []string { return []string{target, "o:" + path.Base(target)} }

// filter takes out of an item its links to what is not known to be public.
func (l *links) filter(item *exchange.Item) {
	var unknown []string
	item.Values = slices.DeleteFunc(item.Values, func(value exchange.Value) bool {
		if value.Linked == "" {
			return false
		}
		isPrivate := slices.ContainsFunc(namesOf(value.Linked), func(id string) bool { return l.private[digestOf(id)] })
		isPublic := l.allPublic || value.Text == "" || slices.ContainsFunc(namesOf(value.Linked), func(id string) bool {
			return l.publicTitles[digestOf(id, strings.TrimSpace(value.Text))]
		})
		if (isPrivate || !isPublic) && value.Term != labelTerm {
			item.Withheld = append(item.Withheld, value.Term)
			if !isPrivate && !slices.Contains(unknown, value.Term) {
				unknown = append(unknown, value.Term)
			}
		}
		return isPrivate || !isPublic
	})
	if len(unknown) > 0 {
		item.Notes = append(item.Notes, "under "+strings.Join(unknown, ", ")+" it links to an item that is not known to be public, "+
			"whose title was left out; if that item is public, put it in the same file, or import from the site's address")
	}
	for i := range item.Children {
		l.filter(&item.Children[i])
	}
}

// askAsStranger finds out which of the linked items outside the import are
// public, by asking for each without the key.
func (a *apiReader) askAsStranger(ctx context.Context) error {
	links := &a.staging.links
	if links.allPublic = !a.client.HasKey() && !links.sawPrivate; links.allPublic {
		return nil
	}
	targets, progress := slices.Sorted(maps.Keys(links.targets)), a.Progress("Reading linked items")
	defer progress(0, 0)
	for done, address := range targets {
		progress(done, len(targets))
		if found := a.staging.find(address); found != nil || !a.client.AtHome(address) {
			continue
		}
		// What cannot be had stays unknown, and each link to it is reported.
		_, _ = a.get(ctx, a.client.WithoutKey(), address, func(item exchange.Item) error {
			links.learn(item)
			return nil
		})
	}
	return ctx.Err()
}
