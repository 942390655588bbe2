package staticsite_test

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"example.org/atlas/cmd/internal/index"
	"example.org/atlas/content"
	"example.org/atlas/games/all"
)

func TestNoPageOffersWhatOnlyAServerCouldAnswer(t *testing.T) {
	out := t.TempDir()
	if _, err := exportWith(t, out, index.Options{Content: content.Files, Games: all.Games().IDs()}); err != nil {
		t.Fatal(err)
	}
	pages := []string{"", "about", "traditions", "traditions/dara", "countries/ng", "map", "play"}
	for _, id := range all.Games().IDs() {
		pages = append(pages, "play/"+id, "embed/"+id)
	}
	listWithQuery := regexp.MustCompile(`(traditions|map)/?\?`)
	for _, name := range pages {
		page, err := goquery.NewDocumentFromReader(strings.NewReader(read(t, out, path.Join(name, "index.html"))))
		if err != nil {
			t.Fatal(err)
		}
		if n := page.Find("form, [hx-get]").Not("#game *, form[role=search]:not([hx-get])").Length(); n > 0 {
			t.Errorf("/%s has %d forms or parts that need a server", name, n)
		}
		offers := page.Find("a[href], form[action]")
		if offers.Length() == 0 {
			t.Errorf("/%s has no link", name)
		}
		for _, offer := range offers.EachIter() {
			address, err := (&url.URL{Scheme: "https", Host: "example.org", Path: "/atlas/" + name}).Parse(offer.AttrOr("href", offer.AttrOr("action", "")))
			if err != nil {
				t.Fatal(err)
			}
			if address.Host == "example.org" && (listWithQuery.MatchString(address.String()) || !isExported(out, address.Path)) {
				t.Errorf("/%s offers %s, which a file server cannot answer", name, address)
			}
		}
	}
}

func isExported(out, address string) bool {
	name, isInside := strings.CutPrefix(address+"/", "/atlas/")
	name = path.Clean("./" + name)
	file, err := fs.Stat(os.DirFS(out), name)
	if err == nil && file.IsDir() {
		_, err = fs.Stat(os.DirFS(out), path.Join(name, "index.html"))
	}
	return isInside && err == nil
}
