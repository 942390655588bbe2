package web

import (
	"context"
	"io"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/dublincore"
	"example.org/atlas/catalogue/oai"
	"example.org/atlas/cmd/internal/statedb"
)

func (s *Server) routeHarvest() {
	if s.State == nil || s.Static {
		return
	}
	changes := statedb.NewChanges(s.State)
	s.router.Match([]string{http.MethodGet, http.MethodHead, http.MethodPost}, "/oai", func(c echo.Context) error {
		return s.harvest(c, changes)
	})
}

func (s *Server) harvest(c echo.Context, changes *statedb.Changes) error {
	request := c.Request()
	view, err := s.overview(c)
	if err != nil {
		return err
	}
	if err := changes.Follow(request.Context(), s.Store); err != nil {
		return err
	}
	query := request.URL.RawQuery
	if request.Method == http.MethodPost {
		form, err := io.ReadAll(request.Body)
		if err != nil {
			return err
		}
		query += "&" + string(form)
	}
	provider := oai.Provider{
		Name: view.site.Title, BaseURL: s.address(c, "/oai"), Contact: view.site.Contact, Log: changes,
		Groups: slices.Concat(view.groups[catalogue.Region], view.groups[catalogue.Collection]),
		Describe: func(ctx context.Context, slug string) (dublincore.Resource, error) {
			record, err := s.Store.Record(ctx, slug)
			return s.resource(c, view, record), err
		},
	}
	answer, err := provider.Respond(request.Context(), query)
	if err != nil {
		return err
	}
	return s.send(c, http.StatusOK, "text/xml; charset=utf-8", answer)
}
