// Package baghchal draws Bagh-Chal: tigers and goats on a brass plate.
package baghchal

import (
	"strings"

	"example.org/atlas/games"
	"example.org/atlas/games/baghchal"
	"example.org/atlas/games/match"
	"example.org/atlas/games/points"
	"example.org/atlas/templates/boards/internal/art"
	"example.org/atlas/templates/boards/internal/board"
)

// Design is the board and its words.
var Design = board.Design{
	Sides:   [2]string{"Goats", "Tigers"},
	Tokens:  animals,
	Aim:     "Goats win by trapping all four tigers. Tigers win by leaping goats to take them.",
	Columns: 5.6, Rows: 6.6,
	Sample:  22,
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
	Gesture: gestureOf,
}

var animals = [2]string{"goat", "tiger"}

func pointArea(p points.Point) board.Area {
	return board.Area{X: 0.8 + float64(p%baghchal.Size), Y: 4.8 - float64(p/baghchal.Size), W: 1, H: 1}
}

func draw(m *match.Match) board.Scene {
	var sc board.Scene
	s := m.State().(*baghchal.State)
	for i := range points.Point(len(baghchal.Names)) {
		p := (baghchal.Size-1-i/baghchal.Size)*baghchal.Size + i%baghchal.Size // from the top row
		at, name, holds := pointArea(p), baghchal.Names[p], "empty"
		if side := s.Piece(p); side != games.Nobody {
			holds = animals[side-1]
			sc.Pieces = append(sc.Pieces, board.Piece{Area: board.Area{X: at.X, Y: at.Y, W: [2]float64{0.72, 0.76}[side-1]}, Place: name, Side: side, Figure: holds})
		}
		switch {
		case s.Trapped().Has(p):
			holds += ", trapped"
			sc.Labels = append(sc.Labels, board.Label{Area: at, Class: "trapped"})
		case s.Prey().Has(p) && !m.Over():
			holds += ", can be leapt"
			sc.Labels = append(sc.Labels, board.Label{Area: at, Class: "prey"})
		}
		sc.Spots = append(sc.Spots, board.Spot{Area: at, Name: name, Spoken: name + ", " + holds})
	}
	sc.Pieces = append(sc.Pieces, trays(s)...)
	return sc
}

// trays lays out the goats yet to be set, and those taken, in two rows each.
func trays(s *baghchal.State) []board.Piece {
	taken, quota := s.Taken()
	herd := board.Heap("herd", "goat", s.Hand(), func(i int) board.Area {
		return board.Area{X: 0.44 + 0.165*float64(i), Y: 5.9 + 0.3*float64(i%2), W: 0.4}
	})
	return append(herd, board.Heap("taken", "goat", taken, func(i int) board.Area {
		return board.Area{X: 4.3 + 0.84*float64(i)/float64(quota-1), Y: 5.9 + 0.3*float64(i%2), W: 0.4}
	})...)
}

// linesPath is the path of the grid, the two long diagonals and the diamond.
func linesPath() string {
	var path strings.Builder
	line := func(from, to points.Point) {
		path.WriteString("M" + art.Pen(pointArea(from)) + "L" + art.Pen(pointArea(to)))
	}
	for i := range points.Point(baghchal.Size) {
		line(i, i+20)
		line(5*i, 5*i+4)
	}
	for _, ends := range [][2]points.Point{{0, 24}, {4, 20}, {2, 10}, {10, 22}, {22, 14}, {14, 2}} {
		line(ends[0], ends[1])
	}
	return path.String()
}

func gestureOf(_ games.State, a games.Action) board.Gesture {
	move := points.Decode(a)
	g := board.Gesture{To: baghchal.Names[move.To]}
	if move.Kind == points.Slide {
		g.From = baghchal.Names[move.From]
	}
	if over, ok := baghchal.Leapt(move); ok {
		g.Via = []string{baghchal.Names[over]}
	}
	return g
}
