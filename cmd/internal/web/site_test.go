package web

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"example.org/atlas/cmd/internal/index"
	"example.org/atlas/cmd/internal/index/indextest"
	"example.org/atlas/games/all"
)

// testSite is a server on a real, indexed catalogue.
type testSite struct {
	*Server
	t     testing.TB
	index *index.Index
}

func newSite(t testing.TB, content fs.FS, options ...func(*Options)) testSite {
	t.Helper()
	ix := indextest.New(t, content, all.Games().IDs()...)
	chosen := Options{Store: ix.Store, State: ix.State, Games: all.Games(), Content: content, DataDir: t.TempDir()}
	for _, option := range options {
		option(&chosen)
	}
	server, err := New(chosen)
	if err != nil {
		t.Fatal(err)
	}
	return testSite{server, t, ix}
}

// siteOf serves records given as slugs and front matter, with an optional body after a line of "---".
func siteOf(t testing.TB, records map[string]string, options ...func(*Options)) testSite {
	t.Helper()
	files := map[string]string{}
	for slug, text := range records {
		files["traditions/"+slug+".md"] = recordFile(text)
	}
	return newSite(t, indextest.Files(files), options...)
}

func recordFile(text string) string {
	if !strings.Contains(text, "\n---\n") {
		text += "\n---\n"
	}
	return "---\n" + text
}

// ask sends a request. headers are names and values in turn.
func (s testSite) ask(method, address, body string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, address, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, request)
	return answer
}

func (s testSite) expect(status int, address string, headers ...string) *httptest.ResponseRecorder {
	s.t.Helper()
	answer := s.ask(http.MethodGet, address, "", headers...)
	if answer.Code != status {
		s.t.Fatalf("GET %s: status %d, want %d\n%.300s", address, answer.Code, status, answer.Body)
	}
	return answer
}

func (s testSite) page(address string, headers ...string) *goquery.Document {
	s.t.Helper()
	return parsePage(s.t, s.expect(http.StatusOK, address, headers...))
}

func parsePage(t testing.TB, answer *httptest.ResponseRecorder) *goquery.Document {
	t.Helper()
	page, err := goquery.NewDocumentFromReader(answer.Body)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// textsOf gives the words of each match, joined by " | ".
func textsOf(page *goquery.Document, selector string) string {
	return strings.Join(page.Find(selector).Map(func(_ int, match *goquery.Selection) string {
		return strings.Join(strings.Fields(match.Text()), " ")
	}), " | ")
}

func expectTexts(t testing.TB, page *goquery.Document, want map[string]string) {
	t.Helper()
	for selector, text := range want {
		if got := textsOf(page, selector); got != text {
			t.Errorf("%s:\n got %q\nwant %q", selector, got, text)
		}
	}
}
