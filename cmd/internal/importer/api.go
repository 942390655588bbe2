package importer

import (
	"context"
	"errors"
	"fmt"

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
	h := apiReader{run: r, left: MaxBytes, asked: map[digest]bool{}, seen: map[digest]bool{}}
	if err := h.followPages(ctx); err != nil {
		return err
	}
	return h.readReferences(ctx)
}

func (h *apiReader) followPages(ctx context.Context) error {
	total, progress := 0, h.Progress("Reading items")
	defer progress(0, 0)
	for page, address := 1, h.client.Home(); address != "" && !h.asked[digestOf(address)]; page++ {
		if !h.client.AtHome(address) {
			h.report.note(fmt.Sprintf("page %d", page), "it is on another host, which was sent no key")
		}
		progress(len(h.seen), total)
		before := len(h.seen)
		download, err := h.get(ctx, address, func(item exchange.Item) error {
			if page > 1 {
				item.Place = fmt.Sprintf("page %d, %s", page, item.Place)
			}
			return h.takeNew(item)
		})
		if err != nil {
			return err
		}
		if address, total = download.Next, download.Total; len(h.seen) == before {
			break // a page with nothing new would lead on for ever
		}
	}
	if total > len(h.seen) {
		h.report.note("the source", fmt.Sprintf("the server counts %d items, but its pages from this address gave %d", total, len(h.seen)))
	}
	return nil
}

// takeNew passes over an item that paging gave twice.
func (h *apiReader) takeNew(item exchange.Item) error {
	key := digestOf(item.ID())
	if item.ID() == "" {
		key = fingerprintOf(item)
	}
	if h.seen[key] {
		return nil
	}
	h.seen[key] = true
	h.references = append(append(h.references, item.Media...), item.Sets...)
	return h.staging.add(item, h.report)
}

// readReferences asks for each media and item set, which a page only names.
func (h *apiReader) readReferences(ctx context.Context) error {
	progress := h.Progress("Reading media and item sets")
	defer progress(0, 0)
	for done, address := range h.references {
		progress(done, len(h.references))
		if h.asked[digestOf(address)] || h.staging.find(address) != nil || !h.client.AtHome(address) {
			continue
		}
		_, err := h.get(ctx, address, func(item exchange.Item) error {
			if item.Kind == exchange.Tradition {
				return nil
			}
			item.Place, item.IDs = address, append(item.IDs, address)
			return h.staging.add(item, h.report)
		})
		switch {
		case ctx.Err() != nil, errors.Is(err, errTooLarge):
			return err
		case errors.As(err, new(remote.Refusal)):
			h.staging.private[digestOf(address)] = true
			h.report.skip("a media or item set", err.Error())
		case err != nil:
			h.report.skip("a media or item set", err.Error()+"; import again to add it")
		}
	}
	return nil
}

// get reads the items at an address. The download that it gives is closed.
func (h *apiReader) get(ctx context.Context, address string, take func(exchange.Item) error) (*remote.Download, error) {
	h.asked[digestOf(address)] = true
	download, err := h.client.Get(ctx, address, h.left)
	if errors.Is(err, remote.ErrTooLarge) {
		return nil, errTooLarge
	} else if err != nil {
		return nil, err
	}
	defer download.Close()
	h.left -= download.Size
	if err := h.readItems(ctx, download, take); err != nil {
		return nil, errors.New(h.client.Redact(address + ": " + err.Error()))
	}
	return download, nil
}
