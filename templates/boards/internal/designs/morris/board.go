// Package morris draws Nine Men's Morris: turned men on an oak board.
package morris

import (
	"cmp"
	"slices"
	"strings"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/games/morris"
	"example.org/atlas/games/points"
	"example.org/atlas/templates/boards/internal/art"
	"example.org/atlas/templates/boards/internal/board"
)

// Design is the board and its words.
var Design = board.Design{
	Sides:   [2]string{"Light", "Dark"},
	Tokens:  woods,
	Aim:     "Three of your men along a line is a mill, and each mill takes one of your rival's.",
	Columns: 7.4, Rows: 8.7,
	Sample:  13,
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

var woods = [2]string{"light", "dark"}

func pointArea(p points.Point) board.Area {
	name := morris.Names[p]
	return board.Area{X: 0.76 + 0.98*float64(name[0]-'a'), Y: 7.24 - 0.98*float64(name[1]-'1'), W: 0.98, H: 0.98}
}

// flip changes over the men in the two troughs. The points have no near side.
func flip(a board.Area) board.Area {
	if a.Y < 1 || a.Y > 8 {
		a.Y = 8.7 - a.Y
	}
	return a
}

func draw(m *match.Match) board.Scene {
	sc := board.Scene{Labels: millLabels(m)}
	s := m.State().(*morris.State)
	for i, name := range morris.Names {
		p := points.Point(i)
		at, holds := pointArea(p), "empty"
		if side := s.Man(p); side != games.Nobody {
			holds = woods[side-1] + " man"
			sc.Pieces = append(sc.Pieces, board.Piece{Area: board.Area{X: at.X, Y: at.Y, W: 0.78}, Place: name, Side: side, Figure: woods[side-1]})
		}
		if s.InMill(p) {
			holds += ", in a mill"
		}
		sc.Spots = append(sc.Spots, board.Spot{Area: at, Name: name, Spoken: name + ", " + holds})
	}
	slices.SortFunc(sc.Spots, func(a, b board.Spot) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	for i, side := range board.BothSides {
		y, rival := 8.28-7.86*float64(i), side.Rival()
		sc.Pieces = append(sc.Pieces, board.Heap("hand", woods[i], s.Hand(side), func(n int) board.Area {
			return board.Area{X: 0.62 + 0.5*float64(n), Y: y, W: 0.52}
		})...)
		sc.Pieces = append(sc.Pieces, board.Heap("taken", woods[rival-1], morris.Men-s.Hand(rival)-s.OnBoard(rival), func(n int) board.Area {
			return board.Area{X: 6.78 - 0.5*float64(n), Y: y, W: 0.52}
		})...)
	}
	return sc
}

// millLabels inlays the line of each mill, and lights a new one.
func millLabels(m *match.Match) []board.Label {
	s := m.State().(*morris.State)
	last, _ := board.LastMove(m)
	var mills []board.Label
	for _, line := range morris.Lines() {
		if side := s.Man(line[0]); side == games.Nobody || s.Man(line[1]) != side || s.Man(line[2]) != side {
			continue
		}
		a, b := pointArea(line[0]), pointArea(line[2])
		mill := board.Label{Area: pointArea(line[1]), Class: "mill"}
		mill.W, mill.H = max(a.X-b.X, b.X-a.X, 0.17), max(a.Y-b.Y, b.Y-a.Y, 0.17)
		if slices.Contains(line[:], last.To) {
			mill.Class = "mill mill-new"
		}
		mills = append(mills, mill)
	}
	return mills
}

func linesPath() string {
	var path strings.Builder
	for _, line := range morris.Lines() {
		path.WriteString("M" + art.Pen(pointArea(line[0])) + "L" + art.Pen(pointArea(line[2])))
	}
	return path.String()
}
