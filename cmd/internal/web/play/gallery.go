package play

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/web/view"
	"example.org/atlas/templates"
	"example.org/atlas/templates/boards"
)

func gallery(c echo.Context, a *view.Atlas) error {
	records, err := a.PlayableRecords(c.Request().Context())
	if err != nil {
		return err
	}
	var exhibits []templates.Exhibit
	for _, game := range a.Games {
		exhibit := templates.Exhibit{Card: templates.Card{Title: game.Name, PlayURL: "/play/" + game.ID}, Variants: len(game.Variants), Board: boards.Still(game)}
		for _, r := range records {
			if r.Game == game.ID {
				exhibit.Card = a.Card(r)
			}
		}
		exhibits = append(exhibits, exhibit)
	}
	return a.Show(c, http.StatusOK, templates.Page{Title: "Play", Section: "/play", Game: true}, templates.GalleryPage(exhibits))
}
