// Package harvest answers other catalogues at /oai, by OAI-PMH.
package harvest

import (
	"context"
	"database/sql"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/dublincore"
	"example.org/atlas/catalogue/oai"
	"example.org/atlas/cmd/internal/statedb"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/cmd/internal/web/view"
)

// Route adds /oai to the site. state holds the dates on which records changed.
func Route(views *view.Source, state *sql.DB) {
	changes := statedb.NewChanges(state)
	views.Site.Router.Match([]string{http.MethodGet, http.MethodHead, http.MethodPost}, "/oai",
		views.Handle(func(c echo.Context, a *view.Atlas) error { return harvest(c, a, changes) }))
}

func harvest(c echo.Context, a *view.Atlas, changes *statedb.Changes) error {
	r := c.Request()
	if err := changes.Follow(r.Context(), a.Store); err != nil {
		return err
	}
	query := r.URL.RawQuery
	if r.Method == http.MethodPost {
		form, err := request.Body(c)
		if err != nil {
			return err
		}
		query += "&" + string(form)
	}
	provider := oai.Provider{
		Name: a.Settings.Title, BaseURL: a.Site.Address(c, "/oai"), Contact: a.Settings.Contact, Log: changes,
		Groups: slices.Concat(a.Groups[catalogue.Region], a.Groups[catalogue.Collection]),
		Describe: func(ctx context.Context, slug string) (dublincore.Resource, error) {
			record, err := a.Store.Record(ctx, slug)
			return a.Resource(c, record), err
		},
	}
	answer, err := provider.Respond(r.Context(), query)
	if err != nil {
		return err
	}
	return respond.Send(c, http.StatusOK, "text/xml; charset=utf-8", answer)
}
