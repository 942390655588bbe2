package view

import (
	"context"
	"sync"

	"github.com/maypok86/otter/v2"

	"example.org/atlas/catalogue"
	"example.org/atlas/templates"
)

// A body of a mebibyte can take a second and 200 MB to parse. So long ones are
// parsed one at a time, and what pages need of them is kept, whatever address asks.
const (
	longBody      = 16 << 10
	keptBodyBytes = 4 << 20
)

var parsingLongBody sync.Mutex

type longTexts struct {
	sections *otter.Cache[textKey, []templates.Section]
	pictures *otter.Cache[textKey, []catalogue.Image]
}

type textKey struct {
	file   string
	length int
}

func newLongTexts() longTexts {
	return longTexts{newTextCache[[]templates.Section](), newTextCache[[]catalogue.Image]()}
}

func newTextCache[T any]() *otter.Cache[textKey, T] {
	return otter.Must(&otter.Options[textKey, T]{
		MaximumWeight: keptBodyBytes,
		Weigher:       func(key textKey, _ T) uint32 { return uint32(key.length) },
	})
}

func once[T any](kept *otter.Cache[textKey, T], r catalogue.Record, parse func() T) T {
	if len(r.Body) < longBody {
		return parse()
	}
	// The loader gives no error.
	parsed, _ := kept.Get(context.Background(), textKey{r.File, len(r.Body)}, otter.LoaderFunc[textKey, T](func(context.Context, textKey) (T, error) {
		parsingLongBody.Lock()
		defer parsingLongBody.Unlock()
		return parse(), nil
	}))
	return parsed
}
