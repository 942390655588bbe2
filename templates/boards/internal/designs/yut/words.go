package yut

import (
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
	"example.org/atlas/games/yut"
	"example.org/atlas/templates/boards/internal/board"
)

// throwName names a throw with its worth: "geol 3".
func throwName(throw int) string { return yut.ThrowName(throw) + " " + strconv.Itoa(throw) }

func prompt(state games.State, selected string) string {
	throws := state.(*yut.State).Stored()
	switch inHand := board.ListThrows(throws); {
	case state.Chance() && inHand != "":
		return "throw again (holding " + inHand + ")"
	case state.Chance():
		return "throw the sticks"
	case selected != "":
		return "choose a mark (holding " + inHand + ")"
	case len(throws) > 1:
		return "move a piece (holding " + inHand + ")"
	default:
		return "move a " + colours[state.Player()-1] + " piece by " + inHand
	}
}

func tell(s board.Step) string {
	move, before := yut.Decode(s.Action), s.Before.(*yut.State)
	if before.Chance() {
		return "threw " + yut.ThrowName(move.Throw) + " (" + strconv.Itoa(move.Throw) + ")"
	}
	moved := before.Pieces(before.Player(), move.From)
	text := "moved from " + move.From.String() + " to " + move.To.String()
	switch {
	case move.To == yut.Off:
		return "took " + english.Plural(moved, "piece", "") + " off"
	case move.From == yut.Home:
		text = "came on at " + move.To.String()
	case moved > 1:
		text = "moved a stack from " + move.From.String() + " to " + move.To.String()
	}
	whose := s.Whose("a " + colours[before.Player().Rival()-1])
	switch caught := caughtBy(before, move); {
	case caught > 1:
		text += ", catching " + whose + " stack of " + strconv.Itoa(caught)
	case caught == 1:
		text += ", catching " + whose + " piece"
	case before.Pieces(before.Player(), move.To) > 0:
		text += ", making a stack"
	}
	return text
}

func teach(s board.Step) string {
	move, before := yut.Decode(s.Action), s.Before.(*yut.State)
	switch {
	case before.Chance():
		return teachThrow(move.Throw, before)
	case caughtBy(before, move) > 0:
		return "A catch sends a piece or a whole stack back to the start, and earns a throw"
	case move.To == yut.Off:
		return "No exact throw is needed to go off. The first side with all four off wins"
	case before.Pieces(before.Player(), move.To) > 0:
		return "Pieces on one station now travel as one, and can be caught as one"
	case move.To.Fork():
		return "A piece that stops on this big station may take the short cut next"
	case move.To == yut.Last:
		return "This is the last station: one more step takes the piece off"
	}
	for _, p := range move.Via() {
		if p.Fork() {
			return "A piece that only passes a big station cannot turn there"
		}
	}
	return ""
}

func teachThrow(throw int, before *yut.State) string {
	switch {
	case throw == 4:
		return "Yut! Four flat faces are four steps, and earn another throw"
	case throw == 5:
		return "Mo! No flat face is five steps, and earns another throw"
	case len(before.Stored()) > 0:
		return "Play your throws in any order, with one piece or several"
	}
	return ""
}

func tally(state games.State, side games.Player) string {
	s := state.(*yut.State)
	return board.TallyTrays(s.Pieces(side, yut.Home), s.Pieces(side, yut.Off))
}

func speakStation(s *yut.State, p yut.Place) string {
	text := "Station " + p.String()
	switch {
	case p == yut.Centre:
		text += ", the centre"
	case p == yut.Last:
		text += ", the last"
	case p.Fork():
		text += ", short cut"
	}
	for i, side := range board.BothSides {
		if n := s.Pieces(side, p); n > 0 {
			text += ", " + english.Plural(n, colours[i]+" piece", "")
		}
	}
	return text
}

func advise(state games.State, a games.Action) string {
	s, move := state.(*yut.State), yut.Decode(a)
	piece := "the piece on station " + move.From.String()
	if s.Pieces(s.Player(), move.From) > 1 {
		piece = "the stack on station " + move.From.String()
	}
	switch {
	case move.From == yut.Home:
		return "bring a new piece on, to station " + move.To.String()
	case move.To == yut.Off:
		return "take off " + piece + ", with the " + strconv.Itoa(move.Throw)
	}
	return "move " + piece + " to " + move.To.String()
}

func refusal(s games.State, selection, spot string) string {
	own := colours[s.Player()-1]
	from, to := strings.TrimPrefix(selection, own), strings.TrimPrefix(spot, own)
	switch {
	case strings.HasPrefix(spot, colours[s.Player().Rival()-1]):
		return "That tray is your rival's"
	case from == "" && to == yut.Off.String():
		return board.FinishedRefusal
	case from == "":
		return board.Try(yut.Game, s, to+"-1") // Every piece can move, so the engine will say that there is none.
	case to == yut.Off.String():
		to += strconv.Itoa(s.(*yut.State).Stored()[0])
	}
	return board.Try(yut.Game, s, from+"-"+to)
}

func ending(last board.Step) (games.Player, string) {
	return last.Winner(), "finished first, with all four pieces round and off"
}
