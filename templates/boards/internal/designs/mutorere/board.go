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
	OneTap:  true,
	Sample:  8,
	Art:     artwork,
	Draw:    draw,
	Prompt:  prompt,
	Tell:    tell,
	Lesson:  teach,
	Tally:   tally,
	Advise:  advise,
	Refusal: refusal,
	Ending:  ending,
	Warning: warning,
	Flip:    flip,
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

// flip turns the star half way round.
func flip(a board.Area) board.Area {
	a.X, a.Y = 6.4-a.X, 6.4-a.Y
	return a
}

func draw(m *match.Match) board.Scene {
	var sc board.Scene
	s := m.State().(*mutorere.State)
	for p := range mutorere.Centre + 1 {
		at, name, holds := placeArea(p), mutorere.Names[p], "empty"
		if side := s.Piece(p); side != games.Nobody {
			holds = pieceNames[side-1]
			sc.Pieces = append(sc.Pieces, board.Piece{Area: board.Area{X: at.X, Y: at.Y, W: 0.94}, Place: name, Side: side, Figure: holds, Turn: board.Scatter(int(p)).IntN(50) - 25})
		}
		sc.Spots = append(sc.Spots, board.Spot{Area: at, Name: name, Spoken: placeName(p) + ", " + holds})
	}
	return sc
}

// shade is the shadow on a wall of a cut that lies on the side towards
// bearing. The light comes from the upper left.
func shade(bearing float64) string {
	return board.Number(0.36 + 0.26*math.Cos(2*math.Pi*(bearing+0.125)))
}
