package request

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"
)

// Paging is the part of a long list that a request asks for.
type Paging struct{ Number, Size int }

// ReadPaging reads the page's number, from the path or the query.
func ReadPaging(c echo.Context, size int) (Paging, error) {
	const lastPossible = 10_000_000
	text := cmp.Or(c.Param("page"), c.QueryParam("page"), "1")
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 || number > lastPossible {
		return Paging{}, Refuse(http.StatusBadRequest, "The page must be a whole number from 1 to %d, not %.20q.", lastPossible, text)
	}
	return Paging{number, size}, nil
}

// Offset counts the items on earlier pages.
func (p Paging) Offset() int { return (p.Number - 1) * p.Size }

// Last is the number of the last page.
func (p Paging) Last(total int) int { return max(1, (total+p.Size-1)/p.Size) }
