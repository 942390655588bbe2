package web

import (
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/labstack/echo/v4"
)

// allocated counts the objects that work makes, which tells how often a text was parsed on any machine.
func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs
}

func TestAParameterThatAPageDoesNotUseDoesNotGetRoundTheCache(t *testing.T) {
	site := sahel(t)
	// Whatever a handler sends has this header as it stood then, so a kept reply shows who asked first.
	site.site.Router.Use(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			c.Response().Header().Set("Made-For", c.Request().Header.Get("From"))
			return next(c)
		}
	})
	madeFor := func(address, who string) string {
		return site.expect(http.StatusOK, address, "From", who).Header().Get("Made-For")
	}
	for _, address := range []string{
		"/?", "/traditions/goje?", "/traditions?country=ng&", "/countries/ng?", "/map?country=ng&", "/search?q=goje&", "/records/goje.md?",
		"/play/dara?", "/embed/dara?moves=c3&", "/api/traditions?sort=z-a&", "/api/search?q=goje&", "/sitemap.xml?",
	} {
		madeFor(address, "the first")
		for _, unused := range []string{"r=1", "fbclid=abc&utm_source=x", "%zz", "r=" + strings.Repeat("a", 2000)} {
			if madeFor(address+unused, "another") != "the first" {
				t.Errorf("%s%.20s was made again", address, unused)
			}
		}
	}
	if madeFor("/traditions?country=gh", "another") != "another" {
		t.Error("a parameter that the page uses got another's page")
	}
	site.expect(http.StatusBadRequest, "/play/dara?moves=%zz")
}

func TestALongTextIsParsedOnceWhoeverAsks(t *testing.T) {
	long := map[string]string{"long": "title: Long\ngame: dara\nimages: [a.png, b.png]\n---\n" + strings.Repeat("- a\n", 20_000)}
	alone, crowded := siteOf(t, long), siteOf(t, long)
	ask := func(site testSite, i int) {
		for address, status := range map[string]int{"/traditions/long": 200, "/play/dara?view=0": 200, "/media/long/none.png": 404} {
			if got := site.ask(http.MethodGet, fmt.Sprintf("http://host%d.example%s", i, address), "").Code; got != status {
				t.Errorf("%s: status %d", address, got)
			}
		}
	}
	one := allocated(func() { ask(alone, 0) })
	six := allocated(func() {
		var visitors sync.WaitGroup
		for i := range 6 {
			visitors.Go(func() { ask(crowded, i) })
		}
		visitors.Wait()
	})
	if six > 3*one/2 {
		t.Errorf("one visitor took %d allocations, and six took %d", one, six)
	}
}

func TestATrustedProxysSchemeIsInEveryAddress(t *testing.T) {
	records := map[string]string{}
	for i := range 101 {
		records[fmt.Sprint("r", i)] = "title: R"
	}
	for proxy, forwarded := range map[string]string{"192.0.2.1/32": "https", "10.0.0.0/8": "http"} {
		site := siteOf(t, records, behind(proxy))
		for _, address := range []string{
			"/", "/traditions/r1", "/records/r1.ris", "/oai?verb=Identify", "/oai?verb=ListRecords&metadataPrefix=oai_dc",
			"/api/traditions", "/api/openapi.json", "/sitemap.xml", "/robots.txt",
		} {
			// Each is asked in both ways, so that neither answer is kept for the other.
			for sent, want := range map[string]string{"": "http", "https": forwarded} {
				body := site.expect(http.StatusOK, address, "X-Forwarded-Proto", sent).Body.String()
				if right := strings.Count(body, want+"://example.com"); right == 0 || right != strings.Count(body, "://example.com") {
					t.Errorf("trusting %s, %s asked with %q has addresses that are not %s", proxy, address, sent, want)
				}
			}
		}
	}
}
