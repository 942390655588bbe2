package view

import (
	"net/http"
	"net/url"

	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/templates"
)

// CardsPerPage is the length of a page of records.
const CardsPerPage = 24

// Pager refuses a page past the end. Without a query, the number goes in the
// path, where a static host can serve it.
func Pager(p request.Paging, total int, path string, query url.Values) (templates.Pager, error) {
	if p.Number > p.Last(total) {
		return templates.Pager{}, request.Refuse(http.StatusNotFound, "This list ends at page %d.", p.Last(total))
	}
	address := func(number int) string {
		if len(query) == 0 {
			return PagePath(path, number)
		}
		return PageURL(path, query, number)
	}
	return templates.Pager{Number: p.Number, Last: p.Last(total), URL: address}, nil
}
