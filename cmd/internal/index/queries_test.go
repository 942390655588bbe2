package index_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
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
