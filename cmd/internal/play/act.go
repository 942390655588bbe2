package play

import (
	"context"
	"math"
	"net/url"
	"strconv"
	"strings"
	"time"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/games/opponent"
	"example.org/atlas/templates/boards"
)

// act does the one thing that a form's button asks for.
func (h Host) act(ctx context.Context, g *localGame, form url.Values) {
	if intent, pressed := boards.Read(g.match, form); pressed {
		g.view(form.Get(boards.Looking))
		h.follow(g, intent)
		return
	}
	if n, err := strconv.Atoi(form.Get("branch")); err == nil {
		g.match = g.match.At(n)
	}
	switch form.Get("do") {
	case "advance":
		if g.computersTurn() {
			h.playComputer(ctx, g)
		}
	case "back":
		g.takeBack()
	case "hint":
		h.suggest(ctx, g)
	case "rematch":
		g.match = g.match.At(0)
	case "new":
		m, err := chosenMatch(g.match.Game(), form)
		if g.refuse(err); err == nil {
			g.match = m
		}
	case "keep":
		if m, err := chosenMatch(g.match.Game(), form); err == nil && form.Has("new_variant") && m.Setup() != g.match.Setup() {
			g.refusal = "This game keeps the rules and teams that it began with. For the ones you chose, start a new game"
		}
	}
}

func chosenMatch(game *games.Game, form url.Values) (*match.Match, error) {
	return match.New(game, form.Get("new_variant"), strings.Join(form["new_teams"], "v"))
}

func (h Host) follow(g *localGame, intent boards.Intent) {
	switch {
	case g.computersTurn() && g.viewed < 0:
		g.refusal = "It is the computer's turn"
	case intent.Action == "":
		g.selected, g.refusal = intent.Selected, intent.Refusal
	case intent.Action == boards.Throw:
		h.throw(g)
	case g.match.State().Chance():
		g.refusal = "A throw comes first, and it is thrown, not chosen"
	default:
		g.refuse(g.match.Play(intent.Action))
	}
}

func (h Host) throw(g *localGame) {
	_, err := g.match.Throw(h.Random)
	g.refuse(err)
}

// One turn can hold hundreds of choices. Once a request has spent thinkingTime
// on them, each of the rest gets hurriedNodes: enough to weigh every action.
const (
	thinkingTime = 500 * time.Millisecond
	hurriedNodes = 2 * games.MaxActions
)

func (h Host) choose(ctx context.Context, g *localGame, level opponent.Level) (games.Action, bool) {
	choose, options := h.Choose, opponent.Options{Level: level, Seed: uint64(h.Random.IntN(math.MaxInt32))}
	if g.thought >= thinkingTime {
		choose, options.Nodes = opponent.Choose, hurriedNodes
	}
	began := time.Now()
	a, err := choose(ctx, g.match.State(), options)
	g.thought += time.Since(began)
	g.refuse(err)
	return a, err == nil
}

func (h Host) playComputer(ctx context.Context, g *localGame) {
	if g.match.State().Chance() {
		h.throw(g)
	} else if a, ok := h.choose(ctx, g, opponent.Level(g.opponent)); ok {
		g.refuse(g.match.Apply(a))
	}
}

func (h Host) suggest(ctx context.Context, g *localGame) {
	if g.computersTurn() {
		g.refusal = "It is the computer's turn"
	} else if a, ok := h.choose(ctx, g, opponent.Hard); ok {
		g.hint = g.match.Game().Format(a)
	}
}

// playOut does for a plain form what the script does one step at a time: the
// computer's actions and forced moves, up to the visitor's next decision.
func (h Host) playOut(ctx context.Context, g *localGame) {
	for queued := false; g.refusal == "" && g.viewed < 0; {
		// The hurried choices queue once, all together.
		if !queued && h.Wait != nil && g.thought >= thinkingTime && g.computersTurn() {
			leave, err := h.Wait(ctx)
			if g.refuse(err); err != nil {
				return
			}
			defer leave()
			queued = true
		}
		if only, forced := boards.Forced(g.match); forced {
			g.refuse(g.match.Play(only))
		} else if g.computersTurn() {
			h.playComputer(ctx, g)
		} else {
			return
		}
	}
}

// undone is the game before the visitor's last throw or choice, if there has been one.
func (g *localGame) undone() (*match.Match, bool) {
	if g.opponent == boards.Person {
		return g.match.Undo(games.Nobody)
	}
	return g.match.Undo(g.side)
}

func (g *localGame) takeBack() {
	var ok bool
	if g.match, ok = g.undone(); !ok {
		g.refusal = "There is nothing to take back"
	}
}
