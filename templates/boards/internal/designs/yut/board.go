// Package yut draws Yut: pieces and sticks on a cloth and a straw mat.
package yut

import (
	"slices"
	"strconv"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/games/yut"
	"example.org/atlas/templates/boards/internal/board"
)

// Design is the board and its words.
var Design = board.Design{
	Sides:   [2]string{"Red", "Blue"},
	Tokens:  [2]string{"red", "blue"},
	Aim:     "Race four pieces round, past the black station. Each flat face is a step; none is five.",
	Columns: 6.5, Rows: 9.9,
	Turns:  true,
	OneTap: true,
	Sample: 34,
	Lots: &board.Lots{
		Name: "the sticks", Count: 4, Up: "stick-flat", Down: "stick-round", Size: 1.85, Pitch: 0.66, Tilt: 11,
		Area: func(games.State) board.Area { return board.Area{X: 3.25, Y: 8.72, W: 6.1, H: 2.1} },
		Read: func(a games.Action) (int, string) { return yut.Decode(a).Throw % 5, throwName(yut.Decode(a).Throw) },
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

var colours = [2]string{"red", "blue"}

// diagonals places the inner stations, 21 to 29, in sixths of the square.
var diagonals = [...][2]float64{{5, 1}, {4, 2}, {3, 3}, {2, 4}, {1, 5}, {1, 1}, {2, 2}, {4, 4}, {5, 5}}

// stationArea places a station. The ring starts above the bottom right corner.
func stationArea(p yut.Place) board.Area {
	along := float64(p%5) / 5
	at := [...][2]float64{{1, 1 - along}, {1 - along, 0}, {0, along}, {along, 1}}[p/5%4]
	if p > yut.Last {
		sixths := diagonals[p-yut.Last-1]
		at = [2]float64{sixths[0] / 6, sixths[1] / 6}
	}
	station := board.Area{X: 0.75 + 5*at[0], Y: 0.75 + 5*at[1], W: 0.84, H: 0.84}
	if isBig(p) {
		station.W, station.H = 1.04, 1.04
	}
	return station
}

func isBig(p yut.Place) bool { return p == yut.Centre || p <= yut.Last && p%5 == 0 }

// trayArea places a side's waiting pieces at its edge, and those that are off further in.
func trayArea(side games.Player, p yut.Place) board.Area {
	outward := 3 - 2*float64(side)
	if p == yut.Home {
		return board.Area{X: 3.25 + 2.2*outward, Y: 7.05, W: 1.8, H: 0.9}
	}
	return board.Area{X: 3.25 + 0.63*outward, Y: 7.05, W: 1.16, H: 0.9}
}

// spotName names a place: "12", or a side's own "redh" and "redoff".
func spotName(side games.Player, p yut.Place) string {
	if p == yut.Home || p == yut.Off {
		return colours[side-1] + p.String()
	}
	return p.String()
}

func draw(m *match.Match) board.Scene {
	var sc board.Scene
	s := m.State().(*yut.State)
	for i, side := range board.BothSides {
		for _, p := range []yut.Place{yut.Home, yut.Off} {
			sc.AddTray(board.Tray{
				Area: trayArea(side, p), Name: spotName(side, p), Colour: colours[i], Side: side,
				Off: p == yut.Off, Count: s.Pieces(side, p), Slots: yut.Pieces, Size: 0.52,
			})
		}
	}
	for p := yut.Home + 1; p < yut.Off; p++ {
		station := stationArea(p)
		sc.Spots = append(sc.Spots, board.Spot{Area: station, Name: p.String(), Spoken: speakStation(s, p)})
		for i, side := range board.BothSides {
			for n, height := 0, s.Pieces(side, p); n < height; n++ {
				each := board.Piece{Area: board.Area{X: station.X, Y: station.Y, W: 0.62}, Place: p.String(), Side: side, Figure: colours[i], Lift: n}
				if n == height-1 {
					each.Count = height
				}
				sc.Pieces = append(sc.Pieces, each)
			}
		}
	}
	return sc
}

// gestureOf spends the lowest throw that takes a piece off. Any other gets a button.
func gestureOf(state games.State, a games.Action) board.Gesture {
	s, side, move := state.(*yut.State), state.Player(), yut.Decode(a)
	g := board.Gesture{From: spotName(side, move.From), To: spotName(side, move.To), Takes: caughtBy(s, move) > 0}
	for _, p := range move.Via() {
		g.Via = append(g.Via, p.String())
	}
	for lower := len(g.Via) + 1; lower < move.Throw; lower++ {
		if slices.Contains(s.Stored(), lower) {
			g.Label = "Off by " + strconv.Itoa(move.Throw)
		}
	}
	return g
}

// caughtBy returns the number of pieces that a move catches.
func caughtBy(before *yut.State, move yut.Move) int {
	if move.To == yut.Home || move.To == yut.Off {
		return 0
	}
	return before.Pieces(before.Player().Rival(), move.To)
}

// flip changes over the two sides' trays. The stations are shared.
func flip(a board.Area) board.Area {
	if a.Y > 6.5 {
		a.X = 6.5 - a.X
	}
	return a
}
