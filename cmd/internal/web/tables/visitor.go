package tables

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/games"
	"example.org/atlas/games/tables"
)

// visitor is whoever asks for a table's page, with the table as it stands.
type visitor struct {
	table *tables.Table
	side  games.Player // Nobody for one who watches
	token string
}

func visitorAt(c echo.Context, t *tables.Table) visitor {
	for _, cookie := range c.Request().CookiesNamed(seatCookie) {
		if side := t.Seat(cookie.Value); side != games.Nobody {
			return visitor{t, side, cookie.Value}
		}
	}
	return visitor{table: t}
}

// visit is a request that may change a table. The table is read, and its game replayed, once.
type visit struct {
	*tables.Opened
	form  url.Values
	side  games.Player
	token string
}

func (v visit) visitor() visitor { return visitor{v.Table, v.side, v.token} }

func (s *Tables) visiting(handler func(echo.Context, visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		form, err := request.Form(c)
		if err != nil {
			return err
		}
		opened, err := s.Store.Open(c.Request().Context(), request.Param(c, "id"))
		if err != nil {
			return err
		}
		who := visitorAt(c, opened.Table)
		return handler(c, visit{opened, form, who.side, who.token})
	}
}
