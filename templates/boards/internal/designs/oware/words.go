package oware

import (
	"strconv"

	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
	"example.org/atlas/games/oware"
	"example.org/atlas/templates/boards/internal/board"
)

func prompt(state games.State, _ string) string {
	if state.(*oware.State).MustFeed() {
		return "feed your rival from a ringed pit"
	}
	return "sow one of your ringed pits"
}

func tell(s board.Step) string {
	from, before := oware.Pit(s.Action), s.Before.(*oware.State)
	text := "sowed " + strconv.Itoa(before.Seeds(from)) + " from " + from.String()
	if harvest := before.Harvest(from); harvest.Seeds > 0 {
		text += " and took " + strconv.Itoa(harvest.Seeds) + " from " + s.Whose("the other") + " row"
	}
	return text
}

func teach(s board.Step) string {
	from, before := oware.Pit(s.Action), s.Before.(*oware.State)
	switch harvest := before.Harvest(from); {
	case harvest.GrandSlam:
		return "A grand slam: a move that would take all the rival's seeds takes none"
	case harvest.Pits > 1:
		return "The pits just before the last are taken too, as long as each holds 2 or 3"
	case harvest.Pits == 1:
		return "A last seed that makes 2 or 3 in the rival's row takes them"
	case before.Seeds(from) >= oware.Pits:
		return "Twelve seeds or more go right round, and skip the pit they came from"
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

func warning(state games.State) string {
	switch s := state.(*oware.State); {
	case s.MustFeed():
		return "An empty row must be fed: only a pit whose seeds reach it may be sown"
	case board.DrawNears(s.Quiet()):
		return "Twenty more moves without a seed taken, and the game ends"
	case s.Repeated():
		return "The seeds are circling: if a position comes up a third time, the game ends"
	}
	return ""
}

func advise(s games.State, a games.Action) string {
	from := oware.Pit(a)
	return "sow the " + english.Plural(s.(*oware.State).Seeds(from), "seed", "") + " in pit " + from.String()
}

func refusal(s games.State, _, spot string) string { return board.Try(oware.Game, s, spot) }

func ending(last board.Step) (games.Player, string) {
	before, after, sower := last.Before.(*oware.State), last.After.(*oware.State), last.Before.Player()
	switch taken := before.Taken(sower) + before.Harvest(oware.Pit(last.Action)).Seeds; {
	case taken > oware.Seeds/2:
		return sower, "took " + strconv.Itoa(taken) + " of the 48 seeds in all, which is more than half"
	case after.Unfed():
		return sower.Rival(), "could not feed the empty row, and so kept the seeds that were left"
	}
	return games.Nobody, ""
}
