package morris

import (
	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
	"example.org/atlas/games/morris"
	"example.org/atlas/games/points"
	"example.org/atlas/templates/boards/internal/board"
)

func prompt(state games.State, selected string) string {
	s := state.(*morris.State)
	verb := slideOrFly(s, "slide", "fly")
	switch {
	case s.Phase() == points.Set:
		return "set a " + woods[s.Player()-1] + " man on a point"
	case s.Owed() > 1:
		return "two mills! Take two marked men"
	case s.Owed() == 1:
		return "a mill! Take a marked man"
	case selected != "":
		return verb + " " + selected + " to a marked point"
	}
	return "choose a ringed man to " + verb
}

func slideOrFly(s *morris.State, sliding, flying string) string {
	if s.Flies(s.Player()) {
		return flying
	}
	return sliding
}

func tell(s board.Step) string {
	move := points.Decode(s.Action)
	to := morris.Names[move.To]
	text := "set a man on " + to
	switch move.Kind {
	case points.Remove:
		return "took " + s.Whose("the") + " man on " + to
	case points.Slide:
		text = slideOrFly(s.Before.(*morris.State), "slid ", "flew ") + morris.Names[move.From] + " to " + to
	}
	if s.After.(*morris.State).InMill(move.To) {
		text += " for a mill"
	}
	return text
}

func teach(s board.Step) string {
	before, after := s.Before.(*morris.State), s.After.(*morris.State)
	move, rival := points.Decode(s.Action), s.Before.Player().Rival()
	mill := move.Kind != points.Remove && after.InMill(move.To)
	switch {
	case after.Flies(rival) && !before.Flies(rival):
		return "A side with three men flies: it moves to any empty point. With two, it loses"
	case after.Phase() == points.Slide && after.Quiet() == 0 && rival == games.First: // The panel shows only the first.
		return "All are set. Now slide a man along a line to the next point. Mills still take"
	case after.Owed() > 1:
		return "Two mills at once: in these rules they take two men"
	case mill && after.Owed() == 0:
		return "Every rival man is in a mill, and in these rules those are safe"
	case mill && len(after.Actions(nil)) < after.OnBoard(rival):
		return "A mill takes one rival man, but those in a mill of their own are safe"
	case mill:
		return "Three along a line is a mill, and takes one rival man"
	case move.Kind == points.Slide && before.InMill(move.From):
		return "A mill that is opened takes again when it is closed"
	}
	return ""
}

func tally(state games.State, side games.Player) string {
	switch s := state.(*morris.State); {
	case s.Hand(side) > 0:
		return english.Plural(s.Hand(side), "man", "men") + " to set"
	case s.Flies(side):
		return "3 men left, flying"
	default:
		return english.Plural(s.OnBoard(side), "man", "men") + " left"
	}
}

func warning(state games.State) string {
	switch s := state.(*morris.State); {
	case board.DrawNears(s.Quiet()):
		return "Twenty more moves without a man taken, and the game is drawn"
	case s.Repeated():
		return board.RepetitionWarning
	}
	return ""
}

func advise(s games.State, a games.Action) string {
	switch move := points.Decode(a); move.Kind {
	case points.Set:
		return "set a man on " + morris.Names[move.To]
	case points.Remove:
		return "take the man on " + morris.Names[move.To]
	default:
		return slideOrFly(s.(*morris.State), "slide", "fly") + " the man on " + morris.Names[move.From] + " to " + morris.Names[move.To]
	}
}

func refusal(state games.State, selection, spot string) string {
	s := state.(*morris.State)
	return board.RefuseOnPoints(morris.Game, s, s.Phase(), s.Man, selection, spot)
}

func ending(last board.Step) (games.Player, string) {
	s, loser := last.After.(*morris.State), last.Loser()
	if loser != games.Nobody && s.OnBoard(loser)+s.Hand(loser) < 3 {
		return loser, "had only two men left, too few for a mill"
	}
	return loser, "had no man that could slide"
}
