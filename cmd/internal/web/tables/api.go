package tables

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/web/api"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/games"
	"example.org/atlas/games/tables"
)

type apiTable struct {
	ID      string `json:"id"`
	Game    string `json:"game"`
	Variant string `json:"variant"`
	Teams   string `json:"teams"`
	api.Position
	Moves    []string      `json:"moves"`
	Resigned *games.Player `json:"resigned"`
	Rematch  *string       `json:"rematch"`
}

func describeTable(t *tables.Table) apiTable {
	setup := t.Match.Setup()
	described := apiTable{
		ID: t.ID, Game: t.Match.Game().ID, Variant: setup.Variant, Teams: setup.Teams.String(),
		Position: api.PositionOf(t.Match), Moves: t.Match.Moves(),
	}
	if t.Resigned != games.Nobody {
		described.Resigned = &t.Resigned
		described.Position = api.Position{Legal: []string{}, Winner: new(t.Resigned.Rival())}
	}
	if t.Rematch != "" {
		described.Rematch = &t.Rematch
	}
	return described
}

// readJSON reads the body whatever type it claims, for curl -d calls everything a form.
func readJSON(c echo.Context, into any, example string) error {
	body, err := request.Body(c)
	if err != nil {
		return err
	}
	err = json.Unmarshal(body, into)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return request.Refuse(http.StatusBadRequest, "The field “%s” is of the wrong kind. Send JSON such as %s.", strings.ToLower(mistyped.Field), example)
	} else if err != nil {
		return request.Refuse(http.StatusBadRequest, "The body is not a JSON object. Send one such as %s.", example)
	}
	return nil
}

func (s *Tables) createTable(c echo.Context) error {
	var asked struct{ Game, Variant, Teams string }
	if err := readJSON(c, &asked, `{"game": "dara"}`); err != nil {
		return err
	}
	t, tokens, err := s.newTable(c, asked.Game, asked.Variant, asked.Teams, games.First, games.Second)
	if err != nil {
		return err
	}
	c.Response().Header().Set("Location", s.site.Prefix+"/api"+tableURL(t.ID))
	return respond.JSON(c, http.StatusCreated, map[string]any{"id": t.ID, "seats": tokens})
}

func (s *Tables) readTable(c echo.Context) error {
	t, err := s.Store.Get(c.Request().Context(), request.Param(c, "id"))
	if err != nil {
		return err
	}
	return respond.JSON(c, http.StatusOK, describeTable(t))
}

func (s *Tables) playAction(c echo.Context) error {
	var asked struct {
		Seat, Action string
		At           *int
	}
	if err := readJSON(c, &asked, `{"seat": "your token", "at": 0, "action": "c3"}`); err != nil {
		return err
	}
	if asked.At == nil {
		return request.Refuse(http.StatusBadRequest, "The field “at” is missing: it is the number of actions so far.")
	}
	t, err := s.Store.Play(c.Request().Context(), request.Param(c, "id"), asked.Seat, *asked.At, asked.Action)
	if err != nil {
		return err
	}
	return respond.JSON(c, http.StatusOK, describeTable(t))
}
