package api

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/cmd/internal/web/view"
)

const recordsPerPage = 100

// list is the shape of every list in the API.
type list[T any] struct {
	Total int     `json:"total"`
	Items []T     `json:"items"`
	Next  *string `json:"next"`
}

func (s handlers) pageOfRecords(c echo.Context, records []catalogue.Record, total int, asked request.Paging, given url.Values) list[catalogue.Record] {
	answer := list[catalogue.Record]{Total: total, Items: append([]catalogue.Record{}, records...)}
	if asked.Number < asked.Last(total) {
		answer.Next = new(s.Site.Address(c, view.PageURL(c.Path(), given, asked.Number+1)))
	}
	return answer
}

func (s handlers) listRecords(c echo.Context) error {
	query, given, err := request.ReadQuery(c)
	if err != nil {
		return err
	}
	asked, err := request.ReadPaging(c, recordsPerPage)
	if err != nil {
		return err
	}
	query.Offset, query.Limit = asked.Offset(), asked.Size
	records, total, err := s.Store.List(c.Request().Context(), query)
	if err != nil {
		return err
	}
	return respond.JSON(c, http.StatusOK, s.pageOfRecords(c, records, total, asked, given))
}

func (s handlers) oneRecord(c echo.Context) error {
	return s.WithRecord(c, request.Param(c, "slug"), func(slug string) string { return "/api" + view.RecordURL(slug) }, func(r catalogue.Record) error {
		return respond.JSON(c, http.StatusOK, r)
	})
}

type searchAnswer struct {
	list[catalogue.Record]
	Groups []foundGroup `json:"groups"`
}

type foundGroup struct {
	Kind    catalogue.Kind `json:"kind"`
	Slug    string         `json:"slug"`
	Title   string         `json:"title"`
	Summary string         `json:"summary"`
	Count   int            `json:"count"`
	URL     string         `json:"url"`
}

func (s handlers) searchRecords(c echo.Context) error {
	found, err := s.Search(c, recordsPerPage)
	if err != nil {
		return err
	}
	records := view.Each(found.Hits, func(hit catalogue.Hit) catalogue.Record { return hit.Record })
	answer := searchAnswer{s.pageOfRecords(c, records, found.Total, found.Paging, url.Values{"q": {found.Words}}), []foundGroup{}}
	for _, hit := range found.Groups {
		g := hit.Group
		answer.Groups = append(answer.Groups, foundGroup{g.Kind, view.AddressName(g), g.Title, g.Summary, g.Count, s.Site.Address(c, view.GroupURL(g))})
	}
	return respond.JSON(c, http.StatusOK, answer)
}
