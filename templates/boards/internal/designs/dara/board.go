// Package dara draws Dara: pebbles and twigs in hollows of sand.
package dara

import (
	"strconv"

	"example.org/atlas/games"
	"example.org/atlas/games/dara"
	"example.org/atlas/games/match"
	"example.org/atlas/games/points"
	"example.org/atlas/templates/boards/internal/board"
)

// Design is the board and its words.
var Design = board.Design{
	Sides:   [2]string{"Pebbles", "Twigs"},
	Tokens:  [2]string{"pebble0", "twig0"},
	Aim:     "Set all twelve, then slide them into lines of three to take your rival's.",
	Columns: 6.6, Rows: 7,
	Sample:  19,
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

var stoneNames = [2]string{"pebble", "twig"}

const (
	hollows = dara.Columns * dara.Rows
	shapes  = 4 // of each kind of stone
)

func hollowArea(q points.Point) board.Area {
	return board.Area{X: 0.8 + float64(q%dara.Columns), Y: 5.5 - float64(q/dara.Columns), W: 1, H: 1}
}

// flip changes over the stones that lie along the two edges. The hollows have no near side.
func flip(a board.Area) board.Area {
	if a.Y < 1 || a.Y > 6 {
		a.Y = 7.02 - a.Y
	}
	return a
}

func draw(m *match.Match) board.Scene {
	var sc board.Scene
	s := m.State().(*dara.State)
	numbers, taken := followStones(m)
	for row := dara.Rows - 1; row >= 0; row-- {
		for column := range dara.Columns {
			q := points.Point(row*dara.Columns + column)
			hollow := board.Spot{Area: hollowArea(q), Name: dara.Names[q], Spoken: dara.Names[q] + ", empty"}
			if side := s.Stone(q); side != games.Nobody {
				hollow.Spoken = dara.Names[q] + ", " + stoneNames[side-1]
				sc.Pieces = append(sc.Pieces, stonePiece(side, numbers[q], dara.Names[q], hollow.Area, 0.74))
			}
			if s.InMill(q) {
				hollow.Spoken += ", in a mill"
			}
			sc.Spots = append(sc.Spots, hollow)
		}
	}
	for i, side := range board.BothSides {
		edge := func(slot int) board.Area { return board.Area{X: 0.72 + 0.47*float64(slot), Y: 6.56 - 6.1*float64(i)} }
		for n := dara.Stones - s.Hand(side); n < dara.Stones; n++ {
			sc.Pieces = append(sc.Pieces, stonePiece(side, n, "hand"+strconv.Itoa(n), edge(dara.Stones-1-n), 0.48))
		}
		for slot, n := range taken[i] {
			sc.Pieces = append(sc.Pieces, stonePiece(side.Rival(), n, "taken"+strconv.Itoa(n), edge(slot), 0.48))
		}
	}
	sc.Labels = millLabels(m)
	return sc
}

// followStones numbers each side's stones as they are set, so that a stone
// keeps its own shape wherever it goes.
func followStones(m *match.Match) (numbers [hollows]int, taken [2][]int) {
	board.Walk(m, func(_ int, s board.Step) {
		side := s.Before.Player()
		switch move := points.Decode(s.Action); move.Kind {
		case points.Set:
			numbers[move.To] = dara.Stones - s.Before.(*dara.State).Hand(side)
		case points.Slide:
			numbers[move.To] = numbers[move.From]
		case points.Remove:
			taken[side-1] = append(taken[side-1], numbers[move.To])
		}
	})
	return numbers, taken
}

func stonePiece(side games.Player, n int, place string, at board.Area, size float64) board.Piece {
	at.W = size
	return board.Piece{Area: at, Place: place, Side: side, Figure: stoneNames[side-1] + strconv.Itoa(n%shapes), Turn: board.Scatter(n).IntN(70) - 35}
}

// millLabels draws a line in the sand round each mill, and lights a new one.
func millLabels(m *match.Match) []board.Label {
	s := m.State().(*dara.State)
	slid := points.Point(hollows)
	if actions := m.Actions(); s.Phase() == points.Remove {
		slid = points.Decode(actions[len(actions)-1]).To
	}
	var mills []board.Label
	for q := range points.Point(hollows) {
		column, row := q%dara.Columns, q/dara.Columns
		add := func(fits bool, stride points.Point, w, h float64) {
			if !fits || s.Stone(q) == games.Nobody || s.Stone(q-stride) != s.Stone(q) || s.Stone(q+stride) != s.Stone(q) {
				return
			}
			mill := board.Label{Area: hollowArea(q), Class: "mill"}
			mill.W, mill.H = w, h
			if slid == q || slid == q-stride || slid == q+stride {
				mill.Class = "mill mill-new"
			}
			mills = append(mills, mill)
		}
		add(column > 0 && column < dara.Columns-1, 1, 2.94, 0.94)
		add(row > 0 && row < dara.Rows-1, dara.Columns, 0.94, 2.94)
	}
	return mills
}
