package tables

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/play"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/games/tables"
	"example.org/atlas/templates/boards"
)

// pressAtTable answers the board's form.
func (s *Tables) pressAtTable(c echo.Context, v visit) (err error) {
	ctx, scripted := c.Request().Context(), request.WantsFragment(c)
	var shown marks
	if intent, pressed := boards.Read(v.Match, v.form); pressed {
		shown = marks{selected: intent.Selected, refusal: intent.Refusal}
		if err = v.follow(ctx, intent); err == nil && intent.Action != "" && !scripted {
			err = v.playForced(ctx)
		}
	} else if v.form.Get("do") == "resign" {
		err = v.Resign(ctx, v.token)
	} else {
		shown = marksOf(v.form)
	}
	switch {
	case err != nil:
		return s.showRefusal(c, v.visitor(), err)
	case shown.refusal != "":
		return s.showTable(c, http.StatusUnprocessableEntity, v.visitor(), shown)
	case scripted:
		return s.showTable(c, http.StatusOK, v.visitor(), shown)
	case shown.viewed == strconv.Itoa(v.Match.Len()):
		shown.viewed = "" // Or a reload would stay at this move when the next has come.
	}
	// After a redirect, a reload shows the table and plays nothing again.
	return s.site.Redirect(c, http.StatusSeeOther, tableURL(v.ID)+shown.query())
}

// follow plays what a press asks for. One that only picks a piece up must be in turn too.
func (v visit) follow(ctx context.Context, intent boards.Intent) error {
	at, err := strconv.Atoi(v.form.Get("at"))
	if err != nil {
		return request.Refuse(http.StatusBadRequest, "The form does not say which position it was sent from. Reload the table.")
	}
	if intent.Action == "" {
		return v.Admits(v.token, at)
	}
	return v.Play(ctx, v.token, at, intent.Action)
}

// playForced does for a plain form what the script does one step at a time.
func (v visit) playForced(ctx context.Context) (err error) {
	for err == nil && v.Turn() == v.side {
		only, forced := boards.Forced(v.Match)
		if !forced {
			break
		}
		err = v.Play(ctx, v.token, v.Match.Len(), only)
	}
	return err
}

// marks are what one viewer has done to the page that the table does not keep.
type marks struct {
	selected, refusal string
	viewed            string // a number of actions to look back at
	resigning         bool
}

func marksOf(form url.Values) marks {
	return marks{selected: form.Get("selected"), viewed: form.Get("view"), resigning: form.Get("confirm") == "resign"}
}

func (m marks) query() string {
	switch {
	case m.resigning:
		return "?confirm=resign#table-controls"
	case m.viewed != "":
		return "?view=" + url.QueryEscape(m.viewed)
	case m.selected != "":
		return "?selected=" + url.QueryEscape(m.selected)
	}
	return ""
}

// showRefusal answers with the table as it now stands, and why nothing was done.
func (s *Tables) showRefusal(c echo.Context, v visitor, refusal error) error {
	status := tableStatus(refusal)
	if status == 0 {
		return refusal
	}
	// With a script, a late press is a repeat or came from the player's other device: the board tells what was played.
	if errors.Is(refusal, tables.ErrStale) && request.WantsFragment(c) {
		return s.showTable(c, status, v, marks{})
	}
	return s.showTable(c, status, v, marks{refusal: play.Reason(refusal)})
}
