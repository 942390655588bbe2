package view

import (
	"context"
	"reflect"
	"sync"

	"github.com/maypok86/otter/v2"

	"example.org/atlas/catalogue"
)

// Parsing a body can take fifty times its size in memory. So long ones are parsed
// one at a time, and what pages need of them is kept, whatever address asks.
const (
	longBody      = 16 << 10
	keptBodyBytes = 8 << 20
)

var parsingLongBody sync.Mutex

// textKey names one thing that is made from a file's body, by its type.
type textKey struct {
	file   string
	length int
	made   reflect.Type
}

func newLongTexts() *otter.Cache[textKey, any] {
	return otter.Must(&otter.Options[textKey, any]{
		MaximumWeight: keptBodyBytes,
		Weigher:       func(key textKey, _ any) uint32 { return uint32(key.length) },
	})
}

func parsedOnce[T any](a *Atlas, r catalogue.Record, parse func() T) T {
	if len(r.Body) < longBody {
		return parse()
	}
	load := func(context.Context, textKey) (any, error) {
		parsingLongBody.Lock()
		defer parsingLongBody.Unlock()
		return parse(), nil
	}
	key := textKey{r.File, len(r.Body), reflect.TypeFor[T]()}
	parsed, err := a.longTexts.Get(context.Background(), key, otter.LoaderFunc[textKey, any](load))
	if err != nil {
		panic(err) // Only another request's panic in parse is an error.
	}
	return parsed.(T)
}
