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
		return templates.Found{Card: a.Card(hit.Record), Marked: hit.Title, Reasons: hit.Reasons, Near: hit.Near}
	})
	if found.Number == 1 {
		body.Groups = view.Each(found.Groups, func(hit catalogue.GroupHit) templates.FoundGroup {
			hit.Group, _ = a.Find(hit.Group.Kind, hit.Group.Slug) // with a country's hue
			return templates.FoundGroup{GroupHit: hit, Kind: catalogue.TitleFromSlug(string(hit.Group.Kind)), URL: view.GroupURL(hit.Group)}
		})
	}
	if request.WantsFragment(c) {
		return a.Site.HTML(c, http.StatusOK, templates.SearchResults(body))
	}
	page := templates.Page{Title: "Search", Section: "/search", Unlisted: found.Words != ""}
	if a.Site.Static {
		body.NamesURL, page.Scripts = searchedRecordsURL, []string{"search.js"}
		if body.WithoutTexts, err = isTooLargeForTexts(c, a); err != nil {
			return err
		}
	}
	return a.Show(c, http.StatusOK, page, templates.SearchPage(body))
}

// These exist only in an export, whose visitors' browsers do the searching.
const (
	searchedRecordsURL = "/search/names.json"
	searchedGroupsURL  = "/search/groups.json"
)

// isTooLargeForTexts spares a visitor of a large export the download of every record.
func isTooLargeForTexts(c echo.Context, a *view.Atlas) (bool, error) {
	const mostRecords = 500
	_, total, err := a.Store.List(c.Request().Context(), catalogue.Query{})
	return total > mostRecords, err
}

func searchedRecords(c echo.Context, a *view.Atlas) error {
	if !a.Site.Static {
		return echo.ErrNotFound
	}
	tooLarge, err := isTooLargeForTexts(c, a)
	if err != nil {
		return err
	}
	records, err := a.Store.SearchedRecords(c.Request().Context(), !tooLarge)
	if err != nil {
		return err
	}
	return respond.Send(c, http.StatusOK, echo.MIMEApplicationJSON, records)
}

func searchedGroups(c echo.Context, a *view.Atlas) error {
	if !a.Site.Static {
		return echo.ErrNotFound
	}
	groups, err := a.Store.SearchedGroups(c.Request().Context())
	if err != nil {
		return err
	}
	return respond.Send(c, http.StatusOK, echo.MIMEApplicationJSON, groups)
}
