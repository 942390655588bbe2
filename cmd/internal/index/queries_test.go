package index_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/index/indextest"
	"example.org/atlas/content"
)

// static/tests/logic/exported-search.spec.js asks the same of a static export.
func TestPlainQueriesFindTheRightRecordsFirst(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, content.Files))
	check(t, os.CopyFS(dir, os.DirFS("testdata")))
	ix := indextest.New(t, rooted(t, dir))
	list, err := os.ReadFile("testdata/queries.txt")
	check(t, err)
	for line := range strings.Lines(string(list)) {
		cells := strings.Split(line+"|", "|")
		if len(cells) < 3 || line[0] == '#' {
			continue
		}
		var before []string
		for query := range strings.SplitSeq(cells[0], ";") {
			results, err := ix.Store.Find(t.Context(), query, 0, 100)
			check(t, err)
			slugs := expectResults(t, query, results, strings.Fields(cells[1]), strings.Fields(cells[2]))
			if before != nil && !slices.Equal(slugs, before) {
				t.Errorf("%q finds %v, but the query before it %v", query, slugs, before)
			}
			before = slugs
		}
	}
}

func expectResults(t *testing.T, query string, results catalogue.Results, first, conditions []string) (slugs []string) {
	t.Helper()
	holds := map[string]bool{"only": results.Total == len(first), "near": results.Total > 0 && results.Hits[0].Near}
	for _, hit := range results.Hits {
		slugs = append(slugs, hit.Record.Slug)
		if !slices.ContainsFunc(hit.Excerpt, func(s catalogue.Span) bool { return s.Matched }) {
			t.Errorf("%q does not show why it finds %s", query, hit.Record.Slug)
		}
	}
	for _, hit := range results.Groups {
		holds[fmt.Sprintf("%s:%s", hit.Group.Kind, hit.Group.Slug)] = true
	}
	if got := slices.Sorted(slices.Values(slugs[:min(len(slugs), len(first))])); !slices.Equal(got, first) {
		t.Errorf("%q finds %v, want first %v", query, slugs, first)
	}
	for _, condition := range conditions {
		if absent, isAbsence := strings.CutPrefix(condition, "-"); isAbsence && slices.Contains(slugs, absent) || !isAbsence && !holds[condition] {
			t.Errorf("%q fails %q: it finds %v and %v", query, condition, slugs, holds)
		}
	}
	return slugs
}

func TestAnyWordsOfARecordFindItInAnyOrder(t *testing.T) {
	s, random := indextest.New(t, content.Files).Store, rand.New(rand.NewPCG(5, 6))
	records, _, err := s.List(t.Context(), catalogue.Query{Limit: 100})
	check(t, err)
	find := func(words []string) (slugs []string) {
		hits, _, err := s.Search(t.Context(), strings.Join(words, " the "), 0, 100)
		check(t, err)
		for _, hit := range hits {
			slugs = append(slugs, hit.Record.Slug)
		}
		return slugs
	}
	for _, record := range records {
		text := regexp.MustCompile(`\b[a-z]{6,}\b `).FindAllString(record.Summary+" "+markdown.Outline(record.Body).Plain, -1)
		words := []string{record.Title, text[random.IntN(len(text))], text[random.IntN(len(text))]}
		forwards := find(words)
		slices.Reverse(words)
		if backwards := find(words); !slices.Contains(forwards, record.Slug) || !slices.Equal(forwards, backwards) {
			t.Errorf("%q finds %v, and %v the other way round", words, backwards, forwards)
		}
	}
}
