package mutorere

import (
	"example.org/atlas/games"
	"example.org/atlas/games/mutorere"
	"example.org/atlas/games/points"
	"example.org/atlas/templates/boards/internal/board"
)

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

func warning(state games.State) string {
	switch s := state.(*mutorere.State); {
	case board.DrawNears(s.Quiet()):
		return "Twenty more moves without a block, and the game is drawn"
	case s.Repeated():
		return board.RepetitionWarning
	case s.Empty() == mutorere.Centre && s.Guarded() && len(s.Actions(nil)) < 4:
		return "Only a piece that stands beside a rival may enter the pūtahi, the centre"
	}
	return ""
}

func advise(s games.State, a games.Action) string {
	move := points.Decode(a)
	return "move your " + pieceNames[s.Player()-1] + " from " + placeName(move.From) + " to " + placeName(move.To)
}

func refusal(s games.State, _, spot string) string {
	return board.Try(mutorere.Game, s, spot+"-"+mutorere.Names[s.(*mutorere.State).Empty()])
}

func ending(last board.Step) (games.Player, string) {
	return last.Loser(), "had no piece that could reach the empty place"
}
