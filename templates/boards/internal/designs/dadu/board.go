// Package dadu draws Dadu: pawns and cowries on a stitched cloth.
package dadu

import (
	"math"
	"strconv"

	"example.org/atlas/games"
	"example.org/atlas/games/dadu"
	"example.org/atlas/games/match"
	"example.org/atlas/templates/boards/internal/board"
)

// Design is the board and its words.
var Design = board.Design{
	Sides:   [2]string{"Gold", "Green"},
	Tokens:  [2]string{"pawn1", "pawn2"},
	Aim:     "Race your pawns to the far end. A 1, one shell mouth up, lets a pawn in.",
	Columns: 6.6, Rows: 16.6,
	Turns:  true,
	OneTap: true,
	Sample: 52,
	Lots: &board.Lots{
		Name: "the cowries", Count: 5, Up: "mouth-up", Down: "mouth-down", Size: 0.95,
		Area: throwArea,
		Read: func(a games.Action) (int, string) {
			value := dadu.Decode(a).Throw
			return min(value, 5), strconv.Itoa(value)
		},
	},
	Art:        artwork,
	Draw:       draw,
	Gesture:    gestureOf,
	Prompt:     prompt,
	Tell:       tell,
	Lesson:     teach,
	Tally:      tally,
	Advise:     advise,
	Refusal:    refusal,
	Ending:     ending,
	Flip:       flip,
	AimInSetup: aimInSetup,
	Member:     member,
}

// squareArea places a square of the upright track, which winds up from 1 at
// the bottom left.
func squareArea(p dadu.Place) board.Area {
	lap, along := int(p-1)/10, int(p-1)%10
	column, row := min(along, 5), 5*lap+max(along-5, 0)
	if lap%2 == 1 {
		column = 5 - column
	}
	return board.Area{X: 0.8 + float64(column), Y: 15.8 - float64(row), W: 1, H: 1}
}

// placeArea places a square, or one of a side's places in the bays.
func placeArea(side games.Player, p dadu.Place) board.Area {
	var a board.Area
	switch p {
	case dadu.Home:
		a = board.Area{X: 1.75, Y: 13.3, W: 2.5, H: 3.1}
	case dadu.Off:
		a = board.Area{X: 4.15, Y: 3.3, W: 1.8, H: 3.1}
	case dadu.Centre:
		a = board.Area{X: 2, Y: 9.25, W: 1.1, H: 1.7}
	default:
		return squareArea(p)
	}
	if side == games.Second {
		a.Y = 16.6 - a.Y
	}
	return a
}

func throwArea(s games.State) board.Area {
	if hasCentre(s) {
		return board.Area{X: 4.5, Y: 8.3, W: 3.6, H: 3.8}
	}
	return board.Area{X: 3.9, Y: 8.3, W: 4.6, H: 3.8}
}

func hasCentre(s games.State) bool { return s.(*dadu.State).Traditional() }

// spotName names a place. Each side has a home, a centre and an end of its own.
func spotName(side games.Player, p dadu.Place) string {
	if p == dadu.Home || p > dadu.Squares {
		return p.String() + strconv.Itoa(int(side))
	}
	return p.String()
}

// figuresAt lists a side's pieces in a place, the nakta last.
func figuresAt(s *dadu.State, side games.Player, p dadu.Place) []string {
	var figures []string
	for range s.Pawns(side, p) {
		figures = append(figures, "pawn"+strconv.Itoa(int(side)))
	}
	if at, ok := s.Nakta(side); ok && at == p {
		figures = append(figures, "nakta"+strconv.Itoa(int(side)))
	}
	return figures
}

func draw(m *match.Match) board.Scene {
	var sc board.Scene
	s := m.State().(*dadu.State)
	for _, side := range board.BothSides {
		addBay(&sc, s, side, dadu.Home)
	}
	for p := dadu.Place(1); p <= dadu.Squares; p++ {
		sc.Spots = append(sc.Spots, board.Spot{Area: squareArea(p), Name: p.String(), Spoken: speakSquare(s, p)})
		for _, side := range board.BothSides {
			addStack(&sc, s, side, p)
		}
	}
	for _, side := range board.BothSides {
		if hasCentre(s) {
			addBay(&sc, s, side, dadu.Centre)
			sc.Labels = append(sc.Labels, board.Label{Area: placeArea(side, dadu.Centre), Text: "Centre", Class: "centre"})
		}
		addBay(&sc, s, side, dadu.Off)
		if !s.StretchOpen(side) {
			sc.Labels = append(sc.Labels, gateLabel(side))
		}
	}
	return sc
}

// gateLabel is the cord across the way into a closed home stretch.
func gateLabel(side games.Player) board.Label {
	gate := board.Label{Area: board.Area{X: 5.8, Y: 1.3, W: 1.16, H: 0.16}, Class: "gate gate" + strconv.Itoa(int(side))}
	if side == games.Second {
		gate.Y = 15.3
	}
	return gate
}

// addStack piles a side's pieces on a square, to one side if it is shared.
func addStack(sc *board.Scene, s *dadu.State, side games.Player, p dadu.Place) {
	figures, at := figuresAt(s, side, p), squareArea(p)
	at.W = 0.94
	if len(figuresAt(s, side.Rival(), p)) > 0 {
		shift := 0.44 * (float64(side) - 1.5)
		at.X, at.Y, at.W = at.X+shift, at.Y-shift/2, 0.72
	}
	for i, figure := range figures {
		each := board.Piece{Area: at, Place: p.String(), Side: side, Figure: figure, Lift: min(i, 2) - min(len(figures)-1, 1)}
		if i == len(figures)-1 {
			each.Count = len(figures)
		}
		sc.Pieces = append(sc.Pieces, each)
	}
}

// addBay sets out a side's pieces in rows, in a place beside the track.
func addBay(sc *board.Scene, s *dadu.State, side games.Player, p dadu.Place) {
	bay, name := placeArea(side, p), spotName(side, p)
	sc.Spots = append(sc.Spots, board.Spot{Area: bay, Name: name, Spoken: speakBay(s, side, p), Class: "bay"})
	columns, rows, size := 2, 2, 0.88
	if _, hasNakta := s.Nakta(side); hasCentre(s) {
		columns, rows, size = 3, 3, 0.66
	} else if hasNakta {
		rows, size = 3, 0.78
	}
	figures := figuresAt(s, side, p)
	for i, figure := range figures {
		slot := i
		if figure[0] == 'n' {
			slot = columns*rows - 1
		}
		each := board.Piece{Place: name, Figure: figure, Area: board.Area{
			X: bay.X + (float64(slot%columns)-float64(columns-1)/2)*bay.W*0.76/float64(columns) - 0.08,
			Y: bay.Y + (float64(slot/columns)-float64(rows-1)/2)*bay.H*0.7/float64(rows) - 0.1,
			W: size,
		}}
		if p != dadu.Off {
			each.Side = side
		}
		if p == dadu.Centre && i == len(figures)-1 {
			each.Count, each.Lift = len(figures), 1
		}
		sc.Pieces = append(sc.Pieces, each)
	}
}

func gestureOf(state games.State, a games.Action) board.Gesture {
	s, side, move := state.(*dadu.State), state.Player(), dadu.Decode(a)
	g := board.Gesture{From: spotName(side, move.From), To: spotName(side, move.To), Takes: cuts(s, move)}
	if move.Nakta {
		g.Piece = "nakta"
	}
	if move.Kind == dadu.Cut {
		g.Label = "Cut here"
	}
	for i := 1; i < move.Throw; i++ {
		g.Via = append(g.Via, strconv.Itoa(int(move.From)+i*direction(side)))
	}
	return g
}

func direction(side games.Player) int { return 3 - 2*int(side) }

func cuts(before *dadu.State, move dadu.Move) bool {
	return move.Kind != dadu.Throw && move.To <= dadu.Squares && len(figuresAt(before, before.Player().Rival(), move.To)) > 0
}

// flip turns the cloth end for end. What is in the bays at the ends stays the same way up.
func flip(a board.Area) board.Area {
	switch {
	case a.X < 5.3 && math.Abs(a.Y-3.3) < 2:
		a.Y += 10
	case a.X < 5.3 && math.Abs(a.Y-13.3) < 2:
		a.Y -= 10
	default:
		a.Y = 16.6 - a.Y
	}
	return a
}
