package board

import (
	"strconv"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/games/points"
)

// LastMove returns the latest action of a game on points, if there is one.
func LastMove(m *match.Match) (points.Move, bool) {
	actions := m.Actions()
	if len(actions) == 0 {
		return points.Move{}, false
	}
	return points.Decode(actions[len(actions)-1]), true
}

// AttemptOnPoints reads a press that plays nothing. A piece that cannot be
// picked up is tried as a slide to its own point, and the engine says why.
func AttemptOnPoints(phase points.Kind, selected, spot string) string {
	switch {
	case phase == points.Set:
		return spot
	case phase == points.Remove:
		return "x" + spot
	case selected == "":
		return spot + "-" + spot
	}
	return selected + "-" + spot
}

// RepetitionWarning tells of the draw by repetition.
const RepetitionWarning = "This position has come up before. A third time, and the game is drawn"

// DrawNears reports whether it is time to warn that twenty moves are left.
func DrawNears(quiet int) bool { return quiet == games.QuietLimit-20 }

// Heap lays out count like pieces off the board, each where slot puts it.
func Heap(place, figure string, count int, slot func(i int) Area) []Piece {
	pieces := make([]Piece, count)
	for i := range pieces {
		pieces[i] = Piece{Area: slot(i), Place: place + strconv.Itoa(i), Figure: figure}
	}
	return pieces
}

// RefuseOnPoints says why a press plays nothing in a game whose pieces are set
// and then slid. A piece of one's own that is pressed while setting is both in
// the way and not yet free to move.
func RefuseOnPoints(game *games.Game, s games.State, phase points.Kind, holder func(points.Point) games.Player, selection, spot string) string {
	reason := Try(game, s, AttemptOnPoints(phase, selection, spot))
	if at, ok := game.Parse(spot); ok && phase == points.Set && holder(points.Decode(at).To) == s.Player() {
		return reason + ". " + Try(game, s, spot+"-"+spot)
	}
	return reason
}
