// Package cache keeps finished replies in memory, so that a page is made once
// however many ask for it.
package cache

import (
	"context"
	"sync/atomic"

	"github.com/maypok86/otter/v2"
)

// Key holds all that a reply depends on, besides the catalogue.
type Key struct {
	Origin, Path, Query string
	// FromHtmx and Fragment tell apart the answers that one address has.
	FromHtmx, Fragment bool
	// Version is that of a table, whose address does not change with it.
	Version int
	// Day is the day of the year in UTC, which a citation gives.
	Day int
}

type entry struct {
	Key
	generation uint64
}

// Replies holds the most used replies of one generation of the catalogue.
type Replies struct {
	kept       *otter.Cache[entry, *Reply]
	generation atomic.Uint64
}

// New makes a cache that holds at most that many bytes.
func New(bytes uint64) *Replies {
	const overhead = 1 << 10
	return &Replies{kept: otter.Must(&otter.Options[entry, *Reply]{
		MaximumWeight: bytes,
		Weigher: func(key entry, reply *Reply) uint32 {
			return uint32(len(key.Origin) + len(key.Path) + len(key.Query) + cap(reply.body) + cap(reply.gzipped) + overhead)
		},
	})}
}

// Get gives the kept reply, or else builds and keeps it. Those who ask while it
// is being built wait, and share the reply or the error.
func (c *Replies) Get(ctx context.Context, key Key, generation uint64, build func() (*Reply, error)) (*Reply, error) {
	if c.generation.Load() != generation && c.generation.Swap(generation) != generation {
		c.kept.InvalidateAll()
	}
	return c.kept.Get(ctx, entry{key, generation}, otter.LoaderFunc[entry, *Reply](func(context.Context, entry) (*Reply, error) {
		reply, err := build()
		if err == nil {
			reply.prepareForReuse()
		}
		return reply, err
	}))
}
