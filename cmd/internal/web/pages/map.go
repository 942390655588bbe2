package pages

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/assets"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/view"
	"example.org/atlas/templates"
	"example.org/atlas/templates/worldmap"
)

func worldMap(c echo.Context, a *view.Atlas) error {
	kind, slug := catalogue.Country, cmp.Or(request.Param(c, "country"), c.QueryParam("country"))
	if slug == "" {
		kind, slug = catalogue.Region, cmp.Or(request.Param(c, "region"), c.QueryParam("region"))
	}
	page := templates.Page{Title: "The map", Section: "/map"}
	if slug == "" {
		return a.Show(c, http.StatusOK, page, templates.MapPage(templates.Map{
			Chart:     chart(a, worldmap.World(), view.GroupURL, nil),
			Regions:   a.Links(catalogue.Region, view.MapURL),
			Countries: a.Links(catalogue.Country, view.MapURL),
		}))
	}
	focus, err := a.Require(kind, slug)
	if err != nil {
		return err
	}
	const mostBeside = 24
	records, _, err := a.Store.List(c.Request().Context(), catalogue.Query{Filter: request.FilterOf(focus), Limit: mostBeside})
	if err != nil {
		return err
	}
	narrowed := narrowedMap(a, focus)
	narrowed.Cards = a.Cards(records)
	page.Title, page.Hue, page.Canonical = focus.Title+" on the map", focus.Hue, a.Site.Address(c, view.MapURL(focus))
	return a.Show(c, http.StatusOK, page, templates.MapPage(narrowed))
}

func narrowedMap(a *view.Atlas, focus catalogue.Group) templates.Map {
	narrowed := templates.Map{
		Focus:   view.LinkTo(focus, view.GroupURL),
		Trail:   []templates.Link{{Text: "The map", URL: "/map"}},
		Regions: a.Links(catalogue.Region, view.MapURL),
	}
	region, chosen := focus.Slug, focus.Countries
	if focus.Kind == catalogue.Country {
		region, chosen = a.RegionOf[focus.Slug], []string{focus.Slug}
		if above, found := a.Find(catalogue.Region, region); found {
			narrowed.Trail = append(narrowed.Trail, view.LinkTo(above, view.MapURL))
		}
	}
	narrowed.Countries = view.Each(a.CountriesOf(region), func(g catalogue.Group) templates.Link { return view.LinkTo(g, view.MapURL) })
	for _, links := range [][]templates.Link{narrowed.Regions, narrowed.Countries} {
		for i := range links {
			links[i].Current = links[i].URL == view.MapURL(focus)
		}
	}
	frame := worldmap.World()
	if locator := groupLocator(focus); locator != nil {
		frame = locator.Frame
	}
	narrowed.Chart = chart(a, frame, view.MapURL, chosen)
	return narrowed
}

func chart(a *view.Atlas, frame worldmap.Box, address func(catalogue.Group) string, chosen []string) templates.Chart {
	return templates.Chart{Sheet: assets.WorldSheetURL(), Frame: frame, Places: view.Each(a.Filled(catalogue.Country), func(g catalogue.Group) templates.Place {
		place := templates.Place{Link: view.LinkTo(g, address), Code: g.Slug}
		place.Current = slices.Contains(chosen, g.Slug)
		return place
	})}
}

func locatorOf(countries []string) *templates.Locator {
	if len(countries) == 0 {
		return nil
	}
	return &templates.Locator{Sheet: assets.WorldSheetURL(), Frame: worldmap.Frame(countries), Countries: countries}
}

func groupLocator(g catalogue.Group) *templates.Locator {
	if g.Kind == catalogue.Country {
		return locatorOf([]string{g.Slug})
	}
	return locatorOf(g.Countries)
}

// recordLocator marks the record's countries, or its region where none of them
// lies there: a game of Hawaiʻi belongs to Oceania, not to the mainland of its country.
func recordLocator(a *view.Atlas, r catalogue.Record) *templates.Locator {
	region, _ := a.Find(catalogue.Region, r.Region)
	if len(region.Countries) > 0 && !slices.ContainsFunc(r.Countries, func(code string) bool { return a.RegionOf[code] == r.Region }) {
		return groupLocator(region)
	}
	return locatorOf(r.Countries)
}
