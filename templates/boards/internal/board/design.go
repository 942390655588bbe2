// Package board is what a game's board is made of. A game brings a [Design]:
// its geometry, art, pieces and words. Selection, marks, narration and the
// display of throws are the same for every game, and work from that alone.
package board

import (
	"github.com/a-h/templ"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
)

// Design is all that the panel needs to know about one game.
type Design struct {
	Sides  [2]string // "Pebbles", "Twigs"
	Tokens [2]string // the figure that stands for each side
	Aim    string    // one sentence, shown before the first action

	Columns, Rows float64 // the board's size, in the units of every area on it
	Turns         bool    // a tall board, laid on its side where there is room
	OneTap        bool    // pressing a piece with a single move plays it
	Lots          *Lots   // nil where nothing is thrown
	Sample        int     // the number of actions that makes a good picture

	// Art draws what never changes, and defines the figures. Every id in it
	// starts with scope, for a page may show a board more than once.
	Art func(scope string) templ.Component
	// Draw lays out a position. The same spots must come in the same order.
	Draw func(m *match.Match) Scene
	// Prompt says what to do, in lower case: "set a pebble in an empty hollow".
	Prompt func(s games.State, selected string) string
	// Tell says what was done, in the past tense: "slid c3 to c4".
	Tell func(Step) string
	// Tally sums up one side: "7 to set".
	Tally func(s games.State, side games.Player) string

	// Lesson states the rule that a step brought into play, if any. The panel
	// shows each one the first time only. Optional.
	Lesson func(Step) string
	// Gesture says which spots make an action. Optional: by default the
	// notation is read as "c3", "c3-c4" or "xb2".
	Gesture func(s games.State, a games.Action) Gesture
	// Attempt guesses, in notation, what a press that plays nothing was meant
	// to do, so that the engine can say why not. Optional, with the same default.
	Attempt func(s games.State, selected, spot string) string
}

// Step is one action with the positions on either side of it.
type Step struct {
	Before, After games.State
	Action        games.Action
}

// Lots describes what is thrown: shells, dice or sticks, each with two faces.
type Lots struct {
	Name     string // "the cowries"
	Count    int
	Up, Down string // figures
	Size     float64
	// Pitch, if set, lays them in a row this far apart and not in a ring,
	// each turned by at most tilt degrees.
	Pitch float64
	Tilt  int
	// Area is the throw's button, in which the lots fall.
	Area func(games.State) Area
	// Read gives the number of lots face up in a throw, and what players call it.
	Read func(games.Action) (up int, name string)
}

// Board is a match with the design that shows it.
type Board struct {
	*match.Match
	Design *Design
}

// At is the board after the first n actions.
func (b Board) At(n int) Board { return Board{b.Match.At(n), b.Design} }

// Walk visits each action of a match in order. The states are reused.
func Walk(m *match.Match, visit func(i int, s Step)) {
	after := m.Game().Start(m.Setup())
	before := after.Clone()
	for i, a := range m.Actions() {
		before.CopyFrom(after)
		after.Apply(a)
		visit(i, Step{Before: before, After: after, Action: a})
	}
}

// BothSides lists the sides in their order.
var BothSides = [2]games.Player{games.First, games.Second}
