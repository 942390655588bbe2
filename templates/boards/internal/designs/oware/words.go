package oware

import (
	"strconv"

	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
	"example.org/atlas/games/oware"
	"example.org/atlas/templates/boards/internal/board"
)

func prompt(state games.State, _ string) string {
	row := [2]string{"bottom", "top"}[state.Player()-1]
	if state.(*oware.State).MustFeed() {
		return "feed your rival from the " + row + " row"
	}
	return "sow a pit of the " + row + " row"
}

func tell(s board.Step) string {
	from, before := oware.Pit(s.Action), s.Before.(*oware.State)
	text := "sowed " + strconv.Itoa(before.Seeds(from)) + " from " + from.String()
	if harvest := before.Harvest(from); harvest.Seeds > 0 {
		text += " and took " + strconv.Itoa(harvest.Seeds)
	}
	return text
}

func teach(s board.Step) string {
	from, before, after := oware.Pit(s.Action), s.Before.(*oware.State), s.After.(*oware.State)
	switch harvest := before.Harvest(from); {
	case harvest.GrandSlam:
		return "A grand slam: a move that would take all the rival's seeds takes none"
	case after.MustFeed():
		return "An empty row must be fed: only a pit whose seeds reach it may be sown"
	case harvest.Pits > 1:
		return "The pits just before the last are taken too, as long as each holds 2 or 3"
	case harvest.Pits == 1:
		return "A last seed that makes 2 or 3 in the rival's row takes them"
	case before.Seeds(from) >= oware.Pits:
		return "Twelve seeds or more go right round, and skip the pit they came from"
	case after.Quiet() == games.QuietLimit-20:
		return "Twenty more moves without a seed taken, and the game ends"
	case after.Repeated():
		return "The seeds are circling: if a position comes up a third time, the game ends"
	}
	return ""
}

func tally(state games.State, side games.Player) string {
	return english.Plural(state.(*oware.State).Taken(side), "seed", "") + " taken"
}

func speakPit(s *oware.State, p oware.Pit) string {
	text := [2]string{"South ", "North "}[p.Owner()-1] + p.String()
	if s.Seeds(p) == 0 {
		return text + ", empty"
	}
	last := p.Landing(s.Seeds(p))
	return text + ", " + english.Plural(s.Seeds(p), "seed", "") + ", reaching " + [2]string{"south ", "north "}[last.Owner()-1] + last.String()
}
