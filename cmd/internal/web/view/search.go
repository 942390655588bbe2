package view

import (
	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/request"
)

// Results is one page of what a search found.
type Results struct {
	Words string
	request.Paging
	catalogue.Results
}

// Search finds what the request asks for, for the search page and the API alike.
func (s *Source) Search(c echo.Context, pageSize int) (found Results, err error) {
	if found.Words, err = request.SearchWords(c); err != nil {
		return found, err
	}
	if found.Paging, err = request.ReadPaging(c, pageSize); err != nil {
		return found, err
	}
	found.Results, err = s.Store.Find(c.Request().Context(), found.Words, found.Offset(), found.Size)
	return found, err
}
