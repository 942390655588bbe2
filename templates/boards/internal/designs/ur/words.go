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
	text := "moved " + move.From.String() + " to " + move.To.String()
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
		text += " with a hit"
	case move.To.Rosette():
		text += ", a rosette"
	}
	return text
}

func teach(s board.Step) string {
	switch move := ur.Decode(s.Action); {
	case s.Before.Chance():
		return s.After.(*ur.State).Lapse()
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
