package ur

import (
	"strconv"

	"example.org/atlas/games"
	"example.org/atlas/games/ur"
	"example.org/atlas/templates/boards/internal/board"
)

func prompt(s games.State, _ string) string {
	if s.Chance() {
		return "throw the dice"
	}
	return "move a " + colours[s.Player()-1] + " piece by " + strconv.Itoa(s.(*ur.State).Throw())
}

func tell(s board.Step) string {
	move := ur.Decode(s.Action)
	text := "moved from " + move.From.String() + " to " + move.To.String()
	switch {
	case s.After.(*ur.State).Lapse() != "":
		return "threw " + strconv.Itoa(move.Throw) + " and could not move"
	case s.Before.Chance():
		return "threw " + strconv.Itoa(move.Throw)
	case move.To == ur.Off:
		return "bore off a piece"
	case move.From == ur.Home:
		text = "came on at " + move.To.String()
	}
	switch {
	case hits(s.Before, move):
		text += ", hitting " + s.Whose("a "+colours[s.Before.Player().Rival()-1]) + " piece"
	case move.To.Rosette():
		text += ", a rosette"
	}
	return text
}

func teach(s board.Step) string {
	switch move := ur.Decode(s.Action); {
	case s.Before.Chance():
		return ""
	case hits(s.Before, move):
		return "Landing on a rival's piece sends it back to start again"
	case move.To.Rosette() && move.To.Shared():
		return "The middle rosette earns another throw, and no piece on it can be hit"
	case move.To.Rosette():
		return "Landing on a rosette earns another throw"
	case move.To.Shared():
		return "Both sides share the middle row: a piece there can hit, and be hit"
	case move.To == ur.Off:
		return "One is borne off. The first side to bear off all seven wins"
	case move.From.Shared():
		return "Out of danger. It takes an exact throw, one past square 14, to bear off"
	}
	return ""
}

func tally(state games.State, side games.Player) string {
	s := state.(*ur.State)
	return board.TallyTrays(s.Pieces(side, ur.Home), s.Pieces(side, ur.Off))
}

func speakSquare(side games.Player, p ur.Place) string {
	text := "Square " + p.String() + " of " + colours[side-1]
	if p.Shared() {
		text = "Square " + p.String() + ", shared"
	}
	if p.Rosette() {
		text += ", rosette"
	}
	return text
}

func advise(s games.State, a games.Action) string {
	move := ur.Decode(a)
	switch {
	case move.From == ur.Home:
		return "bring a new piece on, to square " + move.To.String()
	case move.To == ur.Off:
		return "bear off the piece on square " + move.From.String()
	case hits(s, move):
		return "move from square " + move.From.String() + " to hit the piece on " + move.To.String()
	}
	return "move the piece on square " + move.From.String() + " to " + move.To.String()
}

// refusal takes a press on a place of one's own route as a try at moving from it.
func refusal(s games.State, _, spot string) string {
	for from := range ur.Off {
		if spotName(s.Player(), from) == spot {
			return board.Try(ur.Game, s, from.String()+"-"+min(from+ur.Place(s.(*ur.State).Throw()), ur.Off).String())
		}
	}
	if spot == spotName(s.Player(), ur.Off) {
		return board.FinishedRefusal
	}
	return "That place is on your rival's route"
}

func ending(last board.Step) (games.Player, string) {
	return last.Winner(), "finished first, with all seven pieces off"
}
