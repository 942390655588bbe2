package request

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
)

// FieldOf points to the filter's value for one kind of group.
func FieldOf(filter *catalogue.Filter, kind catalogue.Kind) *string {
	switch kind {
	case catalogue.Region:
		return &filter.Region
	case catalogue.Country:
		return &filter.Country
	case catalogue.Category:
		return &filter.Category
	}
	return &filter.Collection
}

// FilterOf lets only a group's records pass.
func FilterOf(g catalogue.Group) (filter catalogue.Filter) {
	*FieldOf(&filter, g.Kind) = g.Slug
	return filter
}

// Orders are the ways in which a list can be sorted.
var Orders = []catalogue.Order{catalogue.ByTitle, catalogue.ByTitleReversed, catalogue.ByRegion, catalogue.PlayableFirst}

// ListParams are the parameters that [ReadQuery] and [ReadPaging] read.
var ListParams = []string{"region", "country", "category", "collection", "playable", "sort", "page"}

// ReadQuery reads the filters and the order that the list page and the API
// share. It also returns them without the empty ones, to make addresses from.
func ReadQuery(c echo.Context) (query catalogue.Query, given url.Values, err error) {
	given = url.Values{}
	read := func(name string) string {
		value := strings.TrimSpace(c.QueryParam(name))
		if value != "" {
			given.Set(name, value)
		}
		return value
	}
	for _, kind := range []catalogue.Kind{catalogue.Region, catalogue.Country, catalogue.Category, catalogue.Collection} {
		*FieldOf(&query.Filter, kind) = read(string(kind))
	}
	query.Country = strings.ToUpper(query.Country)
	switch playable := read("playable"); strings.ToLower(playable) {
	case "":
	case "true", "1", "yes", "on":
		query.Playable = new(true)
	case "false", "0", "no", "off":
		query.Playable = new(false)
	default:
		return query, nil, Refuse(http.StatusBadRequest, "The filter playable is true or false, not %.20q.", playable)
	}
	if query.Order = catalogue.Order(read("sort")); !slices.Contains(Orders, query.Order) {
		return query, nil, Refuse(http.StatusBadRequest, "There is no sort %.20q: leave it out, or choose z-a, region or playable.", query.Order)
	}
	return query, given, nil
}
