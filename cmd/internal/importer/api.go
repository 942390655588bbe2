package importer

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.org/atlas/catalogue/exchange"
	"example.org/atlas/cmd/internal/importer/remote"
)

// apiReader is the reading of an API: its pages, and what their items refer to.
type apiReader struct {
	*run
	left int64
	// asked holds the addresses that were requested, and seen the items met.
	asked, seen map[digest]bool
	references  []string
}

func (r *run) readPages(ctx context.Context) error {
	a := apiReader{run: r, left: MaxBytes, asked: map[digest]bool{}, seen: map[digest]bool{}}
	for _, step := range []func(context.Context) error{a.followPages, a.readReferences, a.checkKey, a.askAsStranger} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// checkKey tells of a wrong key, which Omeka S answers as it does a stranger. Only
// those who are signed in may list its users. Omeka Classic refuses a wrong key outright.
func (a *apiReader) checkKey(ctx context.Context) error {
	if !a.client.HasKey() || a.client.IsClassic() || a.staging.sawPrivate {
		return nil
	}
	if site, _, ok := strings.Cut(a.client.Home(), "/api/"); ok {
		listUsers := func(client *remote.Client) error {
			download, err := client.Get(ctx, site+"/api/users?per_page=1", exchange.MaxItemSize)
			if err != nil {
				return err
			}
			return download.Close()
		}
		switch err := listUsers(a.client); {
		case remote.IsForbidden(err):
			return errors.New("the server does not accept the key, and answers as to a stranger, so its private items would be missing; " +
				"check --key-identity and --key-credential, or give no key to import only what is public")
		case err == nil && remote.IsForbidden(listUsers(a.client.WithoutKey())):
			return nil
		}
	}
	a.report.noteSource("", "the key may be wrong: the server showed nothing private, and Omeka answers a wrong key as it does a stranger; "+
		"if private items are missing, check --key-identity and --key-credential")
	return ctx.Err()
}

func (a *apiReader) followPages(ctx context.Context) error {
	total, progress := 0, a.Progress("Reading items")
	defer progress(0, 0)
	for page, address := 1, a.client.Home(); address != "" && !a.asked[digestOf(address)]; page++ {
		if !a.client.AtHome(address) {
			a.report.noteSource(fmt.Sprintf("page %d", page), "it is on another host, which was sent no key")
		}
		progress(len(a.seen), total)
		before := len(a.seen)
		download, err := a.get(ctx, a.client, address, func(item exchange.Item) error {
			if page > 1 {
				item.Place = fmt.Sprintf("page %d, %s", page, item.Place)
			}
			return a.takeNew(item)
		})
		if remote.IsForbidden(err) && a.client.HasKey() {
			return fmt.Errorf("%w; is the key right?", err)
		} else if err != nil {
			return err
		}
		if address, total = download.Next, download.Total; len(a.seen) == before {
			break // a page with nothing new would lead on for ever
		}
	}
	if total > len(a.seen) {
		a.report.noteSource("", fmt.Sprintf("the server counts %d items, but its pages from this address gave %d", total, len(a.seen)))
	}
	return nil
}

// takeNew passes over an item that paging gave twice.
func (a *apiReader) takeNew(item exchange.Item) error {
	key := digestOf(item.ID())
	if item.ID() == "" {
		key = fingerprintOf(item)
	}
	if a.seen[key] {
		return nil
	}
	a.seen[key] = true
	a.references = append(append(a.references, item.Media...), item.Sets...)
	return a.staging.add(item, a.report)
}

// readReferences asks for each media and item set, which a page only names.
func (a *apiReader) readReferences(ctx context.Context) error {
	progress := a.Progress("Reading media and item sets")
	defer progress(0, 0)
	for done := 0; done < len(a.references); done++ {
		address := a.references[done]
		progress(done, len(a.references))
		if a.asked[digestOf(address)] || a.staging.find(address) != nil || !a.client.AtHome(address) {
			continue
		}
		before := len(a.staging.media)
		download, err := a.get(ctx, a.client, address, func(item exchange.Item) error {
			if item.Kind == exchange.Tradition {
				return nil
			}
			item.Place, item.IDs = address, append(item.IDs, address)
			return a.staging.add(item, a.report)
		})
		switch {
		case ctx.Err() != nil, errors.Is(err, errTooLarge):
			return err
		case errors.As(err, new(remote.Refusal)):
			a.staging.private[digestOf(address)] = true
			a.report.skip("a media or item set", err.Error())
		case err != nil:
			a.report.skip("a media or item set", err.Error()+"; import again to add it")
		case download.Next != "" && len(a.staging.media) > before:
			a.references = append(a.references, download.Next) // Omeka Classic lists an item's files in pages
		}
	}
	return nil
}

// get reads the items at an address. The download that it gives is closed.
func (a *apiReader) get(ctx context.Context, client *remote.Client, address string, take func(exchange.Item) error) (*remote.Download, error) {
	a.asked[digestOf(address)] = true
	download, err := client.Get(ctx, address, a.left)
	if errors.Is(err, remote.ErrTooLarge) {
		return nil, errTooLarge
	} else if err != nil {
		return nil, err
	}
	defer download.Close()
	a.left -= download.Size
	if err := a.readItems(ctx, download, take); err != nil {
		return nil, errors.New(a.client.Redact(address + ": " + err.Error()))
	}
	return download, nil
}
