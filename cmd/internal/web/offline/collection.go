package offline

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/cmd/internal/web/view"
	"example.org/atlas/static"
	"example.org/atlas/templates"
)

const (
	keepListName = "offline.json"
	// mostKept is how many traditions of one collection a device is asked to hold: twenty pages of cards.
	mostKept = 20 * view.CardsPerPage
)

// Offer is nil for a group that cannot be kept on a device.
func Offer(group catalogue.Group, total int) *templates.Keep {
	if group.Kind != catalogue.Collection || total == 0 || !static.Built() {
		return nil
	}
	return &templates.Keep{Slug: group.Slug, ListURL: view.GroupURL(group) + "/" + keepListName, Count: min(total, mostKept), Total: total}
}

// keepList names a collection's pages. The worker finds their pictures and games in the pages themselves.
func keepList(c echo.Context, a *view.Atlas) error {
	group, err := a.Require(catalogue.Collection, request.Param(c, "slug"))
	if err != nil {
		return err
	}
	records, _, err := a.Store.List(c.Request().Context(), catalogue.Query{Filter: request.FilterOf(group), Limit: mostKept})
	if err != nil {
		return err
	}
	var pages []string
	for i := range (request.Paging{Size: view.CardsPerPage}).Last(len(records)) {
		pages = append(pages, a.Site.Prefix+view.PagePath(view.GroupURL(group), i+1))
	}
	for _, r := range records {
		pages = append(pages, a.Site.Prefix+view.RecordURL(r.Slug))
	}
	return respond.JSON(c, http.StatusOK, map[string][]string{"pages": pages})
}
