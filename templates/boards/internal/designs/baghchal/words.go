package baghchal

import (
	"strconv"

	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
	"example.org/atlas/games/baghchal"
	"example.org/atlas/games/points"
	"example.org/atlas/templates/boards/internal/board"
)

func prompt(state games.State, selected string) string {
	switch s := state.(*baghchal.State); {
	case selected != "":
		return "move " + selected + " to a marked point"
	case s.Player() == baghchal.Tigers && s.Prey() != 0:
		return "choose a tiger to step or leap"
	case s.Player() == baghchal.Goats && s.Hand() > 0:
		return "set a goat on a point"
	}
	return "choose a ringed " + animals[state.Player()-1] + " to move"
}

func tell(s board.Step) string {
	move := points.Decode(s.Action)
	from, to := baghchal.Names[move.From], baghchal.Names[move.To]
	if move.Kind == points.Set {
		return "set a goat on " + to
	}
	if over, ok := baghchal.Leapt(move); ok {
		return "leapt " + from + " to " + to + ", taking " + s.Whose("the") + " goat on " + baghchal.Names[over]
	}
	return "stepped from " + from + " to " + to
}

func teach(s board.Step) string {
	before, after := s.Before.(*baghchal.State), s.After.(*baghchal.State)
	_, leapt := baghchal.Leapt(points.Decode(s.Action))
	taken, quota := after.Taken()
	switch {
	case leapt && taken == quota-1:
		return "One more goat taken, and the tigers win"
	case leapt:
		return "A leap takes the goat. The tigers win when they have taken " + strconv.Itoa(quota)
	case after.Hand() == 0 && before.Hand() == 1:
		return "All twenty goats are set. From now on a goat steps along a line each turn"
	case after.Trapped().Count() > before.Trapped().Count():
		return "A tiger with no step and no leap is trapped. Trap all four, and the goats win"
	}
	return ""
}

func tally(state games.State, side games.Player) string {
	s := state.(*baghchal.State)
	taken, quota := s.Taken()
	switch {
	case side == baghchal.Tigers:
		return strconv.Itoa(taken) + " of " + strconv.Itoa(quota) + " goats taken"
	case s.Hand() > 0:
		return english.Plural(s.Hand(), "goat", "") + " to set"
	}
	return strconv.Itoa(s.Trapped().Count()) + " of 4 tigers trapped"
}

func warning(state games.State) string {
	switch s := state.(*baghchal.State); {
	case s.Prey() != 0 && s.Player() == baghchal.Goats:
		return "A tiger can leap the goat ringed in red, unless the point behind it is filled"
	case s.Prey() != 0:
		return "A tiger may leap the goat ringed in red, to the empty point straight behind it"
	case board.DrawNears(s.Quiet()):
		return "Twenty more moves without a goat taken, and the game is drawn"
	case s.Repeated():
		return board.RepetitionWarning
	}
	return ""
}

func refusal(state games.State, selection, spot string) string {
	s := state.(*baghchal.State)
	pressed, _ := baghchal.Names.Parse(spot)
	if s.Player() == baghchal.Goats && s.Hand() > 0 && s.Piece(points.Decode(pressed).To) != baghchal.Goats {
		return board.Try(baghchal.Game, s, spot)
	}
	return board.Try(baghchal.Game, s, board.AttemptOnPoints(points.Slide, selection, spot))
}

func advise(s games.State, a games.Action) string {
	move := points.Decode(a)
	from, to := baghchal.Names[move.From], baghchal.Names[move.To]
	if move.Kind == points.Set {
		return "set a goat on " + to
	}
	if over, ok := baghchal.Leapt(move); ok {
		return "leap from " + from + " to " + to + ", and take the goat on " + baghchal.Names[over]
	}
	return "move the " + animals[s.Player()-1] + " on " + from + " to " + to
}

func ending(last board.Step) (games.Player, string) {
	switch taken, quota := last.After.(*baghchal.State).Taken(); {
	case last.Winner() == baghchal.Goats:
		return baghchal.Goats, "trapped all four tigers, with no step and no leap"
	case taken == quota:
		return baghchal.Tigers, "took " + strconv.Itoa(quota) + " goats in all"
	}
	return last.Loser(), "had no goat that could step"
}
