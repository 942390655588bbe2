// Package ur draws the Royal Game of Ur: discs and dice on inlaid shell.
package ur

import (
	"strconv"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/games/ur"
	"example.org/atlas/templates/boards/internal/board"
)

// Design is the board and its words.
var Design = board.Design{
	Sides:   [2]string{"Light", "Dark"},
	Tokens:  [2]string{"light", "dark"},
	Aim:     "Race seven pieces along your side, down the middle and off. Count the white tips.",
	Columns: 5.9, Rows: 10.4,
	Turns:  true,
	OneTap: true,
	Sample: 71,
	Lots: &board.Lots{
		Name: "the dice", Count: 4, Up: "die-marked", Down: "die-plain", Size: 0.8, Pitch: 0.7, Tilt: 60,
		Area: func(games.State) board.Area { return diceTray },
		Read: func(a games.Action) (int, string) { return ur.Decode(a).Throw, strconv.Itoa(ur.Decode(a).Throw) },
	},
	Art:     artwork,
	Draw:    draw,
	Gesture: gestureOf,
	Prompt:  prompt,
	Tell:    tell,
	Lesson:  teach,
	Tally:   tally,
	Advise:  advise,
	Refusal: refusal,
	Ending:  ending,
	Flip:    flip,
}

var (
	diceTray = board.Area{X: 2.95, Y: 9.5, W: 5.5, H: 1.4}
	colours  = [2]string{"light", "dark"}
)

// placeArea places a square or a tray of the upright board, whose large block is
// at the bottom and whose first side is on the right.
func placeArea(side games.Player, p ur.Place) board.Area {
	outward := 3 - 2*float64(side)
	switch {
	case p == ur.Home:
		return board.Area{X: 2.95 + 2.25*outward, Y: 6.4, W: 1, H: 4.2}
	case p == ur.Off:
		return board.Area{X: 2.95 + 2.25*outward, Y: 2.15, W: 1, H: 3.9}
	case p.Shared():
		return board.Area{X: 2.95, Y: 12.85 - float64(p), W: 1, H: 1}
	case p < 5:
		return board.Area{X: 2.95 + outward, Y: 3.85 + float64(p), W: 1, H: 1}
	}
	return board.Area{X: 2.95 + outward, Y: float64(p) - 12.15, W: 1, H: 1}
}

// spotName names a place: "8" in the middle row, and "light3" on one side.
func spotName(side games.Player, p ur.Place) string {
	if p.Shared() {
		return p.String()
	}
	return colours[side-1] + p.String()
}

// eachSquare visits each of the twenty squares once.
func eachSquare(visit func(games.Player, ur.Place) bool) {
	for _, side := range board.BothSides {
		for p := ur.Home + 1; p < ur.Off; p++ {
			if (side == games.First || !p.Shared()) && !visit(side, p) {
				return
			}
		}
	}
}

func draw(m *match.Match) board.Scene {
	var sc board.Scene
	s := m.State().(*ur.State)
	for i, side := range board.BothSides {
		for _, p := range []ur.Place{ur.Home, ur.Off} {
			sc.AddTray(board.Tray{
				Area: placeArea(side, p), Name: spotName(side, p), Colour: colours[i], Side: side,
				Off: p == ur.Off, Count: s.Pieces(side, p), Slots: ur.Pieces, Size: 0.62,
			})
		}
	}
	for side, p := range eachSquare {
		square := board.Spot{Area: placeArea(side, p), Name: spotName(side, p), Spoken: speakSquare(side, p)}
		for i, owner := range board.BothSides {
			if s.Pieces(owner, p) > 0 && (owner == side || p.Shared()) {
				square.Spoken += ", " + colours[i] + " piece"
				sc.Pieces = append(sc.Pieces, board.Piece{Area: board.Area{X: square.X, Y: square.Y, W: 0.74}, Place: square.Name, Side: owner, Figure: colours[i]})
			}
		}
		sc.Spots = append(sc.Spots, square)
	}
	return sc
}

func gestureOf(s games.State, a games.Action) board.Gesture {
	side, move := s.Player(), ur.Decode(a)
	g := board.Gesture{From: spotName(side, move.From), To: spotName(side, move.To), Takes: hits(s, move)}
	for p := move.From + 1; p < move.To; p++ {
		g.Via = append(g.Via, spotName(side, p))
	}
	return g
}

func hits(before games.State, move ur.Move) bool {
	return move.To.Shared() && before.(*ur.State).Pieces(before.Player().Rival(), move.To) > 0
}

// flip changes over the two sides' routes, which are alike.
func flip(a board.Area) board.Area {
	a.X = 5.9 - a.X
	return a
}
