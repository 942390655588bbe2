// Package mutorere draws Mū tōrere: shells and stones on a star cut in wood.
package mutorere

import (
	"math"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/games/mutorere"
	"example.org/atlas/games/points"
	"example.org/atlas/templates/boards/internal/board"
)

// Design is the board and its words.
var Design = board.Design{
	Sides:   [2]string{"Shells", "Stones"},
	Tokens:  pieceNames,
	Aim:     "Move into the empty place. Leave your rival with no move, and you win.",
	Columns: 6.4, Rows: 6.4,
	OneTap: true,
	Sample: 8,
	Art:    artwork,
	Draw:   draw,
	Prompt: prompt,
	Tell:   tell,
	Lesson: teach,
	Tally:  tally,
	Attempt: func(s games.State, _, spot string) string {
		return spot + "-" + mutorere.Names[s.(*mutorere.State).Empty()]
	},
}

var pieceNames = [2]string{"shell", "stone"}

// bearingOf is where an arm points, in turns clockwise from the top. The
// first side starts on the four that are nearest.
func bearingOf(arm points.Point) float64 { return (float64(arm) - 4.5) / 8 }

func placeArea(p points.Point) board.Area {
	at := board.Area{X: 3.2, Y: 3.2, W: 1.24, H: 1.24}
	if p != mutorere.Centre {
		sin, cos := math.Sincos(2 * math.Pi * bearingOf(p))
		at.X, at.Y = at.X+2.1*sin, at.Y-2.1*cos
	}
	return at
}

func placeName(p points.Point) string {
	if p == mutorere.Centre {
		return "the centre"
	}
	return "arm " + mutorere.Names[p]
}

func draw(m *match.Match) board.Scene {
	var sc board.Scene
	s := m.State().(*mutorere.State)
	for p := range mutorere.Centre + 1 {
		at, name, holds := placeArea(p), mutorere.Names[p], "empty"
		if side := s.Piece(p); side != games.Nobody {
			holds = pieceNames[side-1]
			sc.Pieces = append(sc.Pieces, board.Piece{Area: board.Area{X: at.X, Y: at.Y, W: 0.94}, Place: name, Figure: holds, Turn: board.Scatter(int(p)).IntN(50) - 25})
		}
		sc.Spots = append(sc.Spots, board.Spot{Area: at, Name: name, Spoken: placeName(p) + ", " + holds})
	}
	return sc
}

func prompt(s games.State, _ string) string {
	return "choose a ringed " + pieceNames[s.Player()-1]
}

func tell(s board.Step) string {
	move := points.Decode(s.Action)
	return "moved from " + placeName(move.From) + " to " + placeName(move.To)
}

func teach(s board.Step) string {
	before, after := s.Before.(*mutorere.State), s.After.(*mutorere.State)
	switch move := points.Decode(s.Action); {
	case before.Guarded() && !after.Guarded():
		return "From now on, in these rules, any piece may enter the centre"
	case board.DrawNears(after.Quiet()):
		return "Twenty more moves without a block, and the game is drawn"
	case after.Repeated():
		return board.RepetitionLesson
	case after.Empty() == mutorere.Centre && after.Guarded() && len(after.Actions(nil)) < 4:
		return "Only a piece that stands beside a rival may enter the pūtahi, the centre"
	case move.To == mutorere.Centre:
		return "From the centre a piece can reach any arm. From an arm, only the next one"
	}
	return ""
}

func tally(state games.State, side games.Player) string {
	switch s := state.(*mutorere.State); {
	case s.Outcome().Winner == side.Rival():
		return "blocked"
	case s.Piece(mutorere.Centre) == side:
		return "holding the centre"
	}
	return "4 on the arms"
}

// shade is the shadow on a wall of a cut that lies on the side towards
// bearing. The light comes from the upper left.
func shade(bearing float64) string {
	return board.Number(0.36 + 0.26*math.Cos(2*math.Pi*(bearing+0.125)))
}
