package pages

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/offline"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/view"
	"example.org/atlas/templates"
)

func group(kind view.GroupKind) view.Handler {
	return func(c echo.Context, a *view.Atlas) error {
		group, err := a.Require(kind.Kind, request.Param(c, "slug"))
		if err != nil {
			return err
		}
		if request.Param(c, "slug") != view.AddressName(group) {
			return a.Site.Redirect(c, http.StatusMovedPermanently, view.GroupURL(group))
		}
		body := groupPage(a, kind, group)
		if body.Cards, body.Total, body.Pager, err = pageOfCards(c, a, catalogue.Query{Filter: request.FilterOf(group)}, view.GroupURL(group), nil); err != nil {
			return err
		}
		body.Introduction = a.Sections(c, view.GroupText(group))
		if !a.Site.Static && body.Total > 1 {
			body.Refine = templates.Link{Text: "Filter and sort", URL: view.PageURL("/traditions", url.Values{string(kind.Kind): {view.AddressName(group)}}, 1)}
		}
		body.Keep = offline.Offer(group, body.Total)
		page := templates.Page{Title: group.Title, Description: group.Summary, Hue: group.Hue, Section: "/traditions"}
		return a.Show(c, http.StatusOK, page, templates.GroupPage(body))
	}
}

func groupPage(a *view.Atlas, kind view.GroupKind, group catalogue.Group) templates.Group {
	page := templates.Group{
		Kind: kind.One, Title: group.Title, Summary: group.Summary,
		Trail:   []templates.Link{{Text: kind.Many, URL: kind.Path}},
		Locator: groupLocator(group), MapURL: view.MapURL(group),
	}
	if kind.Kind == catalogue.Region {
		page.Within = view.Each(a.CountriesOf(group.Slug), func(g catalogue.Group) templates.Link { return view.LinkTo(g, view.GroupURL) })
	}
	if region := a.RegionOf[group.Slug]; kind.Kind == catalogue.Country && region != "" {
		page.Trail = append(page.Trail, a.Link(catalogue.Region, region))
	}
	return page
}

func groupIndex(kind view.GroupKind) view.Handler {
	return func(c echo.Context, a *view.Atlas) error {
		const tilesPerPage = 48
		asked, err := request.ReadPaging(c, tilesPerPage)
		if err != nil {
			return err
		}
		groups := a.Filled(kind.Kind)
		pager, err := view.Pager(asked, len(groups), kind.Path, nil)
		if err != nil {
			return err
		}
		tiles := tilesOf(a, view.First(groups[asked.Offset():], asked.Size))
		return a.Show(c, http.StatusOK, templates.Page{Title: kind.Many, Section: "/traditions"},
			templates.IndexPage(kind.Many, strconv.Itoa(len(groups))+" in all", tiles, pager))
	}
}

func tilesOf(a *view.Atlas, groups []catalogue.Group) []templates.Tile {
	return view.Each(groups, func(g catalogue.Group) templates.Tile {
		g, _ = a.Find(g.Kind, g.Slug)
		return templates.Tile{Link: view.LinkTo(g, view.GroupURL), Summary: g.Summary, Hue: g.Hue, Locator: groupLocator(g)}
	})
}
