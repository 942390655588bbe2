package index_test

import (
	"errors"
	"flag"
	"strconv"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/catalogue/store"
	"example.org/atlas/cmd/internal/devtools/synthetic"
	"example.org/atlas/cmd/internal/index"
	"example.org/atlas/cmd/internal/index/indextest"
)

var sizes = flag.String("records", "1000,10000", "the sizes of catalogue to benchmark")

const seed = 1

// BenchmarkCatalogue times indexing and every kind of query at each size.
func BenchmarkCatalogue(b *testing.B) {
	for size := range strings.SplitSeq(*sizes, ",") {
		b.Run(size, func(b *testing.B) {
			n, err := strconv.Atoi(size)
			check(b, err)
			content, data := b.TempDir(), b.TempDir()
			check(b, synthetic.Write(content, n, seed))
			options := index.Options{Content: rooted(b, content), Games: []string{"dara"}}
			ix := indextest.Open(b, data, options)
			benchmarkIndexing(b, content, data, options)
			benchmarkBrowsing(b, ix.Store, n)
			benchmarkSearching(b, ix.Store)
		})
	}
}

func benchmarkIndexing(b *testing.B, content, data string, options index.Options) {
	start := func(b *testing.B, data string) {
		ix := indextest.Open(b, data, options)
		_, err := ix.Store.Site(b.Context()) // as the first request does
		check(b, err)
		check(b, ix.Close())
	}
	b.Run("index/full", func(b *testing.B) {
		for b.Loop() {
			start(b, b.TempDir())
		}
	})
	b.Run("index/unchanged", func(b *testing.B) {
		for b.Loop() {
			start(b, data)
		}
	})
	edited := synthetic.Record(seed, 1)
	b.Run("index/one-edit", func(b *testing.B) {
		for b.Loop() {
			edited.Body += " More."
			save(b, content, edited.File, string(markdown.Format(edited)))
			start(b, data)
		}
	})
}

// timing runs a query that gives its number of hits, since more of them may take longer.
func timing(b *testing.B, name string, query func() (hits int, err error)) {
	b.Run(name, func(b *testing.B) {
		hits, err := query()
		for b.Loop() {
			check(b, err)
			hits, err = query()
		}
		b.ReportMetric(float64(hits), "hits")
	})
}

func benchmarkBrowsing(b *testing.B, s *store.Store, n int) {
	ctx := b.Context()
	r, err := s.Record(ctx, synthetic.Record(seed, 7).Slug)
	check(b, err)
	timing(b, "record", func() (int, error) { _, err := s.Record(ctx, r.Slug); return 1, err })
	timing(b, "related", func() (int, error) { related, err := s.Related(ctx, r, 6); return len(related), err })
	timing(b, "groups", func() (int, error) { groups, err := s.Groups(ctx, catalogue.Country); return len(groups), err })
	timing(b, "slugs", func() (int, error) { slugs, err := s.Slugs(ctx, n/2, 500); return len(slugs), err })
	for _, list := range []struct {
		kind string
		catalogue.Query
	}{
		{"all", catalogue.Query{}},
		{"last-page", catalogue.Query{Offset: n - 24}},
		{"middle-by-region", catalogue.Query{Offset: n / 2, Order: catalogue.ByRegion}},
		{"country", catalogue.Query{Filter: catalogue.Filter{Country: r.Countries[0]}}},
		{"three-filters", catalogue.Query{Filter: catalogue.Filter{Region: r.Region, Category: r.Category, Playable: new(false)}}},
	} {
		list.Limit = 24
		timing(b, "list-with-facets/"+list.kind, func() (int, error) {
			_, total, listErr := s.List(ctx, list.Query)
			_, facetsErr := s.Facets(ctx, list.Filter)
			return total, errors.Join(listErr, facetsErr)
		})
	}
}

func benchmarkSearching(b *testing.B, s *store.Store) {
	title := synthetic.Record(seed, 7).Title
	name := strings.Fields(title)[0]
	for _, search := range []struct{ kind, query string }{
		{"name", name}, {"title", title}, {"misspelling", name + "x"}, {"nothing", "xqzjw"},
		{"name-and-common-word", name + " the"}, {"name-and-unfinished-word", name + " pla"},
		{"one-letter", "d"}, {"two-letters", "da"}, {"country", "nigeria"}, {"common-words", "board game"},
	} {
		timing(b, "search/"+search.kind, func() (int, error) {
			_, total, err := s.Search(b.Context(), search.query, 0, 20)
			return total, err
		})
	}
}
