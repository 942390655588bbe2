package dara

import (
	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
	"example.org/atlas/games/dara"
	"example.org/atlas/games/points"
	"example.org/atlas/templates/boards/internal/board"
)

func prompt(state games.State, selected string) string {
	own, rival := stoneNames[state.Player()-1], stoneNames[state.Player().Rival()-1]
	switch phase := state.(*dara.State).Phase(); {
	case phase == points.Set:
		return "set a " + own + " in a hollow"
	case phase == points.Remove:
		return "a mill! Take a marked " + rival
	case selected != "":
		return "slide " + selected + " to a marked hollow"
	}
	return "choose a ringed " + own + " to slide"
}

func tell(s board.Step) string {
	side, move := s.Before.Player(), points.Decode(s.Action)
	switch move.Kind {
	case points.Set:
		return "set a " + stoneNames[side-1] + " on " + dara.Names[move.To]
	case points.Remove:
		return "took " + s.Whose("the") + " " + stoneNames[side.Rival()-1] + " on " + dara.Names[move.To]
	}
	text := "slid " + dara.Names[move.From] + " to " + dara.Names[move.To]
	if s.After.(*dara.State).InMill(move.To) {
		text += " for a mill"
	}
	return text
}

func teach(s board.Step) string {
	after, move := s.After.(*dara.State), points.Decode(s.Action)
	mill := move.Kind != points.Remove && after.InMill(move.To)
	switch {
	case move.Kind == points.Set && after.Phase() == points.Slide:
		return "All are down. Now slide one step across or down: exactly three in a line is a mill"
	case move.Kind == points.Set && mill:
		return "Three in a line takes nothing while setting. Later, slide one out and back in"
	case mill && after.Phase() != points.Remove:
		return "Every rival stone is in a mill, and in these rules those are safe"
	case mill && len(after.Actions(nil)) < after.OnBoard(s.Before.Player().Rival()):
		return "A mill takes one rival stone, but those in a mill of their own are safe"
	case mill:
		return "A slide that makes exactly three in a line takes one rival stone"
	case move.Kind == points.Remove && after.OnBoard(s.Before.Player().Rival()) == 3:
		return "Three stones left: a side that is down to two loses"
	}
	return ""
}

func tally(state games.State, side games.Player) string {
	s := state.(*dara.State)
	if s.Hand(side) > 0 {
		return english.Plural(s.Hand(side), stoneNames[side-1], "") + " to set"
	}
	return english.Plural(s.OnBoard(side), stoneNames[side-1], "") + " left"
}

func warning(state games.State) string {
	switch s := state.(*dara.State); {
	case board.DrawNears(s.Quiet()):
		return "Twenty more slides without a stone taken, and the game is drawn"
	case s.Repeated():
		return board.RepetitionWarning
	}
	return ""
}

func advise(s games.State, a games.Action) string {
	switch move := points.Decode(a); move.Kind {
	case points.Set:
		return "set a " + stoneNames[s.Player()-1] + " on " + dara.Names[move.To]
	case points.Remove:
		return "take the " + stoneNames[s.Player().Rival()-1] + " on " + dara.Names[move.To]
	default:
		return "slide the " + stoneNames[s.Player()-1] + " on " + dara.Names[move.From] + " to " + dara.Names[move.To]
	}
}

func refusal(state games.State, selection, spot string) string {
	s := state.(*dara.State)
	return board.RefuseOnPoints(dara.Game, s, s.Phase(), s.Stone, selection, spot)
}

func ending(last board.Step) (games.Player, string) {
	s, loser := last.After.(*dara.State), last.Loser()
	switch {
	case loser == games.Nobody:
		return loser, ""
	case s.Hand(loser) > 0:
		return loser, "had no hollow left to set a " + stoneNames[loser-1] + " in"
	case s.OnBoard(loser) < 3:
		return loser, "had only two stones left, too few for a mill"
	}
	return loser, "had no stone that could slide"
}
