package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/view"
)

func TestFiltersNarrowTheListAndCountTheRest(t *testing.T) {
	site := sahel(t)
	expectTexts(t, site.page("/traditions?country=ng&sort=z-a&region="), map[string]string{
		".card h3":                "Goje | Doki",
		"#filter-country option":  "Any | Ghana (1) | India (1) | Niger (1) | Nigeria (2)",
		"option[selected]":        "Nigeria (2) | Z to A",
		".tally h2, .tick .count": "1 | 2 traditions",
	})
	expectTexts(t, site.page("/traditions?playable=true"), map[string]string{".card h3": "Doki"})
	site.expect(http.StatusBadRequest, "/traditions?playable=perhaps")
}

func TestMapNarrowsToACountry(t *testing.T) {
	site := sahel(t)
	for _, address := range []string{"/map/countries/ng", "/map?country=NG"} {
		expectTexts(t, site.page(address), map[string]string{"h1": "Nigeria", ".row h3": "Doki | Goje", "svg .chosen": "Nigeria: 2 traditions"})
	}
	small := siteOf(t, map[string]string{"a": "title: A\ncountries: [SG, WS, BR]"}).page("/map")
	if markers, outlines := small.Find("svg a circle").Length(), small.Find(".chart svg a path").Length(); markers != 2 || outlines != 1 {
		t.Errorf("%d markers and %d outlines, want 2 and 1", markers, outlines)
	}
}

func TestSearchSaysWhyAndAnswersHtmxWithAPart(t *testing.T) {
	site := sahel(t)
	expectTexts(t, site.page("/search?q=derrah"), map[string]string{".row h3": "Doki", ".why": "also known as Derrah", "h1": "Search"})
	expectTexts(t, site.page("/search?q=derrah", "HX-Request", "true"), map[string]string{".row h3": "Doki", "h1": ""})
	expectTexts(t, site.page("/search?q=derrah", "HX-Request", "true", "HX-History-Restore-Request", "true"), map[string]string{"h1": "Search"})
	if answer := site.expect(http.StatusBadRequest, "/api/search?q="+strings.Repeat("a", 501)); !strings.Contains(answer.Body.String(), "500 characters") {
		t.Errorf("the refusal does not name the limit: %s", answer.Body)
	}
}

func TestSearchMarksEachWordAndLeadsToGroups(t *testing.T) {
	site := sahel(t)
	expectTexts(t, site.page("/search?q=dokki+from+nigeria"), map[string]string{".row h3 mark": "Doki", ".why mark": "Nigeria", ".near": "Near match"})
	const region = "/regions/africa-sahel-west-central"
	if found := site.page("/search?q=west+african").Find(".found-group a"); found.Length() != 1 || found.AttrOr("href", "") != region {
		t.Errorf("the groups are %q", found.Text())
	}
	answer := site.expect(http.StatusOK, "/api/search?q=nigerian").Body.String()
	for _, want := range []string{`"total":2`, `"groups":[{"kind":"country","slug":"ng","title":"Nigeria"`, `/countries/ng"}`} {
		if !strings.Contains(answer, want) {
			t.Errorf("no %s in %s", want, answer)
		}
	}
}

func TestMapSaysHowManyItLists(t *testing.T) {
	records := map[string]string{}
	for i := range 30 {
		records[fmt.Sprint("r", i)] = "title: R\ncountries: " + map[bool]string{true: "NG", false: "GH"}[i < 19]
	}
	site := siteOf(t, records)
	for address, want := range map[string]string{"/map/countries/ng": "%d traditions", "/map/regions/africa-sahel-west-central": "The first %d of 30 traditions"} {
		page := site.page(address)
		expectTexts(t, page, map[string]string{".map-beside h2": fmt.Sprintf(want, page.Find(".row").Length())})
	}
}

func TestWrongAddressSuggestsTheNearRecord(t *testing.T) {
	page := parsePage(t, sahel(t).expect(http.StatusNotFound, "/traditions/kolamm"))
	expectTexts(t, page, map[string]string{".card h3": "Kolam"})
}

func TestLongListsComeInPages(t *testing.T) {
	records := map[string]string{}
	for i := range 130 {
		records[fmt.Sprintf("r%03d", i)] = fmt.Sprintf("title: R%03d\ncountries: NG", i)
	}
	site := siteOf(t, records)
	for _, start := range []string{"/traditions", "/traditions?country=ng", "/countries/ng"} {
		seen := 0
		for address := start; address != ""; {
			page := site.page(address)
			if cards := page.Find(".card").Length(); cards > view.CardsPerPage || textsOf(page, ".card:first-child h3") != fmt.Sprintf("R%03d", seen) {
				t.Fatalf("%s has %d cards, from %s", address, cards, textsOf(page, ".card:first-child h3"))
			}
			seen += page.Find(".card").Length()
			address = page.Find("a[rel=next]").AttrOr("href", "")
		}
		if seen != len(records) {
			t.Errorf("%s led to %d records", start, seen)
		}
	}
	site.expect(http.StatusNotFound, "/traditions/page/7")

	slugs := map[string]bool{}
	for next := new("/api/traditions?country=NG"); next != nil; {
		var list struct {
			Total int
			Items []catalogue.Record
			Next  *string
		}
		if err := json.Unmarshal(site.expect(http.StatusOK, *next).Body.Bytes(), &list); err != nil || list.Total != len(records) {
			t.Fatalf("total %d, error %v", list.Total, err)
		}
		for _, record := range list.Items {
			slugs[record.Slug] = true
		}
		next = list.Next
	}
	if len(slugs) != len(records) {
		t.Errorf("the API led to %d records", len(slugs))
	}
}
