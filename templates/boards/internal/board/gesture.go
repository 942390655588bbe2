package board

import (
	"strings"

	"example.org/atlas/games"
)

// Gesture is an action as a hand makes it.
type Gesture struct {
	From  string // the spot to select; empty if a press on to is all
	Piece string // tells apart unlike pieces on from: "nakta"
	To    string
	Label string   // names a button for an action that no second spot can make
	Takes bool     // the action takes what is on to
	Via   []string // spots that the piece passes over

	Action string
}

// Selection is the value of the form's field once the gesture's piece is picked up.
func (g Gesture) Selection() string {
	if g.Piece == "" {
		return g.From
	}
	return g.From + ":" + g.Piece
}

// SelectedSpot is the spot of a [Gesture.Selection].
func SelectedSpot(selection string) string {
	spot, _, _ := strings.Cut(selection, ":")
	return spot
}

// Gesture says how an action is made in a position of this game.
func (b Board) Gesture(s games.State, a games.Action) Gesture {
	text := b.Game().Format(a)
	g := Gesture{To: text}
	if b.Design.Gesture != nil {
		g = b.Design.Gesture(s, a)
	} else if from, to, ok := strings.Cut(text, "-"); ok {
		g.From, g.To = from, to
	} else {
		g.To, g.Takes = strings.CutPrefix(text, "x")
	}
	g.Action = text
	return g
}

// Gestures lists the legal moves. There are none before a throw.
func (b Board) Gestures() []Gesture {
	s := b.State()
	if s.Chance() {
		return nil
	}
	var all []Gesture
	for _, a := range s.Actions(nil) {
		all = append(all, b.Gesture(s, a))
	}
	return all
}
