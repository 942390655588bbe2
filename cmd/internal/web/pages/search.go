package pages

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/cmd/internal/web/view"
	"example.org/atlas/templates"
)

const namesURL = "/search/names.json"

var reasons = map[string]string{"name": "also known as", "place": "from", "community": "among the"}

func search(c echo.Context, a *view.Atlas) error {
	const hitsPerPage = 20
	found, err := a.Search(c, hitsPerPage)
	if err != nil {
		return err
	}
	body := templates.Search{Words: found.Words, Total: found.Total, Suggestions: a.Links(catalogue.Region, view.GroupURL)}
	if body.Pager, err = view.Pager(found.Paging, found.Total, "/search", url.Values{"q": {found.Words}}); err != nil {
		return err
	}
	body.Hits = view.Each(found.Hits, func(hit catalogue.Hit) templates.Found {
		if hit.Field == "title" {
			hit.Excerpt = []catalogue.Span{{Text: hit.Record.Summary}}
		}
		return templates.Found{Card: a.Card(hit.Record), Why: reasons[hit.Field], Excerpt: hit.Excerpt, Near: hit.Near}
	})
	if request.WantsFragment(c) {
		return a.Site.HTML(c, http.StatusOK, templates.SearchResults(body))
	}
	page := templates.Page{Title: "Search", Section: "/search", Unlisted: found.Words != ""}
	if a.Site.Static {
		body.NamesURL, page.Scripts = namesURL, []string{"search-names.js"}
	}
	return a.Show(c, http.StatusOK, page, templates.SearchPage(body))
}

// nameEntry is what a browser needs to search an export by name.
type nameEntry struct {
	Slug   string   `json:"slug"`
	Names  []string `json:"names"`
	Places []string `json:"places"`
}

// names exists only in an export: a server has the real search.
func names(c echo.Context, a *view.Atlas) error {
	if !a.Site.Static {
		return echo.ErrNotFound
	}
	entries := []nameEntry{}
	err := eachRecord(c.Request().Context(), a, func(r catalogue.Record) {
		others := view.Each(r.AlsoKnownAs, func(n catalogue.Name) string { return n.Name })
		places := view.Each(r.Countries, func(code string) string { return a.Title(catalogue.Country, code) })
		entries = append(entries, nameEntry{r.Slug, append([]string{r.Title}, others...), places})
	})
	if err != nil {
		return err
	}
	return respond.JSON(c, http.StatusOK, entries)
}
