package dadu

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
	"example.org/atlas/games/dadu"
	"example.org/atlas/templates/boards/internal/board"
)

var colours = [2]string{"gold", "green"}

func aimInSetup(state games.State) (more string) {
	s := state.(*dadu.State)
	if _, has := s.Nakta(games.First); has {
		more = " The crowned pawn is the nakta: if it is cut, the others go home too."
	}
	if s.Members(games.First)+s.Members(games.Second) > 2 {
		more += " Each player needs their own 1."
	}
	return more
}

func member(state games.State) int {
	if s := state.(*dadu.State); s.Members(s.Player()) > 1 {
		return s.Member() + 1
	}
	return 0
}

func prompt(state games.State, selected string) string {
	s := state.(*dadu.State)
	stored := board.ListThrows(s.Stored())
	switch {
	case s.Chance() && stored != "":
		return "throw again (holding " + stored + ")"
	case s.Chance() && !s.HasDa(s.Player(), s.Member()):
		return "throw for a 1 to start"
	case s.Chance():
		return "throw the cowries"
	case strings.HasSuffix(selected, ":nakta"):
		return "move the nakta to a mark"
	case selected != "":
		return "move the pawn to a mark"
	}
	return "choose a pawn to play " + stored
}

func tell(s board.Step) string {
	move, before, after := dadu.Decode(s.Action), s.Before.(*dadu.State), s.After.(*dadu.State)
	var text string
	switch {
	case move.Kind == dadu.Throw:
		return tellThrow(move.Throw, before, after)
	case move.Kind == dadu.Cut:
		return "cut " + victim(s) + " on " + move.To.String() + " without moving"
	case bearsOff(s):
		text = "bore off " + mover(move, "a")
	case move.From == dadu.Home:
		text = "entered " + mover(move, "a")
	case move.To == lastSquare(before.Player()):
		text = "took " + mover(move, "a") + " from " + move.From.String() + " to the centre"
	case move.Nakta:
		text = "moved the nakta from " + move.From.String() + " to " + move.To.String()
	default:
		text = "moved from " + move.From.String() + " to " + move.To.String()
	}
	if cuts(before, move) {
		text += ", cutting " + victim(s)
	}
	if after.Lapse() != "" {
		left := before.Stored()
		spent := slices.Index(left, move.Throw)
		text += ", but could not play the " + board.ListThrows(slices.Delete(left, spent, spent+1))
	}
	return text
}

func mover(move dadu.Move, article string) string {
	if move.Nakta {
		return "the nakta"
	}
	return article + " pawn"
}

// victim names what a cut sends home: an ordinary pawn, if there is one on the square.
func victim(s board.Step) string {
	rival := s.Before.Player().Rival()
	if s.Before.(*dadu.State).Pawns(rival, dadu.Decode(s.Action).To) > 0 {
		return s.Whose("a "+colours[rival-1]) + " pawn"
	}
	return s.Whose("the "+colours[rival-1]) + " nakta"
}

func advise(s games.State, a games.Action) string {
	move := dadu.Decode(a)
	piece := mover(move, "the") + " on " + move.From.String()
	switch {
	case move.Kind == dadu.Cut:
		return "cut with " + piece + ", where it stands"
	case move.From == dadu.Home:
		return "enter " + mover(move, "a") + " from home"
	case move.From == dadu.Centre:
		return "bear off " + mover(move, "a") + " from the centre"
	case cuts(s.(*dadu.State), move):
		return "move " + piece + " to " + move.To.String() + ", for a cut"
	}
	return "move " + piece + " to " + move.To.String()
}

func ending(last board.Step) (games.Player, string) {
	return last.Winner(), "finished first, with every pawn borne off"
}

func tellThrow(value int, before, after *dadu.State) string {
	text := "threw " + strconv.Itoa(value)
	switch value {
	case 1:
		text += " (da)"
	case 2:
		text += " (du)"
	}
	switch {
	case value == 0 && len(before.Stored()) > 0:
		text += " and lost the stored " + board.ListThrows(before.Stored())
	case after.Lapse() != "":
		text += " and could not move"
	}
	return text
}

func bearsOff(s board.Step) bool {
	side := s.Before.Player()
	return len(figuresAt(s.After.(*dadu.State), side, dadu.Off)) > len(figuresAt(s.Before.(*dadu.State), side, dadu.Off))
}

func teach(s board.Step) string {
	move, side := dadu.Decode(s.Action), s.Before.Player()
	before, after := s.Before.(*dadu.State), s.After.(*dadu.State)
	naktaWas, _ := before.Nakta(side.Rival())
	naktaIs, _ := after.Nakta(side.Rival())
	switch {
	case naktaIs != naktaWas:
		return "A cut nakta takes all its side's pawns on the track home with it"
	case cuts(before, move):
		return "A cut sends a pawn home, earns a throw, and opens the cutter's home stretch"
	case move.Kind == dadu.Throw:
		return teachThrow(move.Throw, after)
	case bearsOff(s):
		return "One is borne off. The first side to bear off all its pieces wins"
	case len(figuresAt(after, side, dadu.Centre)) > 0:
		return "From the winning square a pawn goes to the centre, and a 1 takes it off"
	case move.From == dadu.Home && move.Nakta:
		return "Guard the nakta: if it is cut, its side's pawns on the track go home with it"
	case move.From == dadu.Home:
		return "Follow the arrows of your colour. Land on a rival's pawn to cut it"
	case move.To.Marked():
		return "On a crossed square a pawn is safe: no rival may land there"
	}
	return ""
}

func teachThrow(value int, after *dadu.State) string {
	switch {
	case value != 1 && value != 10 || after.Lapse() != "":
		return ""
	case hasCentre(after):
		return "After a 1 or a 10 you throw on, then play the stored throws in any order"
	case value == 10:
		return "All five mouths up count 10, and earn another throw"
	}
	return "Da! A 1 enters a pawn or moves one, and earns another throw"
}

func tally(state games.State, side games.Player) string {
	s := state.(*dadu.State)
	text := strconv.Itoa(len(figuresAt(s, side, dadu.Home))) + " home · " + strconv.Itoa(len(figuresAt(s, side, dadu.Off))) + " off"
	if !s.StretchOpen(side) {
		text += " · needs a cut"
	}
	var waiting []string
	for member := range s.Members(side) {
		if !s.HasDa(side, member) {
			waiting = append(waiting, strconv.Itoa(member+1))
		}
	}
	if s.Members(side) > 1 && len(waiting) > 0 {
		text += " · no da yet: player " + strings.Join(waiting, ", ")
	}
	return text
}

func speakPieces(s *dadu.State, side games.Player, p dadu.Place) string {
	text := ""
	if n := s.Pawns(side, p); n > 0 {
		text = ", " + english.Plural(n, colours[side-1]+" pawn", "")
	}
	if at, ok := s.Nakta(side); ok && at == p {
		text += ", " + colours[side-1] + " nakta"
	}
	return text
}

func speakSquare(s *dadu.State, p dadu.Place) string {
	text := "Square " + p.String() + speakPieces(s, games.First, p) + speakPieces(s, games.Second, p)
	if p.Marked() {
		text += ", safe"
	}
	for i, side := range board.BothSides {
		if p.InStretch(side) {
			text += ", " + colours[i] + " home stretch"
		}
	}
	return text
}

func speakBay(s *dadu.State, side games.Player, p dadu.Place) string {
	name := map[dadu.Place]string{dadu.Home: "Home of ", dadu.Centre: "Centre of ", dadu.Off: "Borne off by "}[p]
	return name + colours[side-1] + speakPieces(s, side, p)
}
