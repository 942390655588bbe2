package dadu

import (
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"example.org/atlas/games"
	"example.org/atlas/games/dadu"
	"example.org/atlas/templates/boards/internal/board"
)

var colours = [2]string{"gold", "green"}

func prompt(state games.State, selected string) string {
	s := state.(*dadu.State)
	var throws []string
	for _, value := range s.Stored() {
		throws = append(throws, strconv.Itoa(value))
	}
	stored := strings.Join(throws, ", ")
	member := ""
	if s.Members(s.Player()) > 1 {
		member = "player " + strconv.Itoa(s.Member()+1) + ", "
	}
	switch {
	case s.Chance() && stored != "":
		return member + "throw again (holding " + stored + ")"
	case s.Chance() && !s.HasDa(s.Player(), s.Member()):
		return member + "throw for a 1 to start"
	case s.Chance():
		return member + "throw the cowries"
	case strings.HasSuffix(selected, ":nakta"):
		return "move the nakta to a mark"
	case selected != "":
		return "move the pawn to a mark"
	}
	return member + "choose a pawn to play " + stored
}

func tell(s board.Step) string {
	move, before := dadu.Decode(s.Action), s.Before.(*dadu.State)
	who := "a pawn"
	if move.Nakta {
		who = "the nakta"
	}
	var text string
	switch {
	case move.Kind == dadu.Throw:
		return tellThrow(move.Throw, s.After.(*dadu.State))
	case move.Kind == dadu.Cut:
		return "cut on " + move.To.String() + " without moving"
	case bearsOff(s):
		return "bore off " + who
	case move.From == dadu.Home:
		text = "entered " + who
	case move.Nakta:
		text = "moved the nakta " + move.From.String() + " to " + move.To.String()
	default:
		text = "moved " + move.From.String() + " to " + move.To.String()
	}
	if cuts(before, move) {
		text += " with a cut"
	}
	return text
}

func tellThrow(value int, after *dadu.State) string {
	text := "threw " + strconv.Itoa(value)
	switch value {
	case 1:
		text += " (da)"
	case 2:
		text += " (du)"
	}
	if after.Lapse() != "" {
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
	case after.Lapse() != "":
		return after.Lapse()
	case move.Kind == dadu.Throw:
		return teachThrow(move.Throw, after)
	case bearsOff(s):
		return "One is borne off. The first side to bear off all its pieces wins"
	case len(figuresAt(after, side, dadu.Centre)) > 0:
		return "From the winning square a pawn goes to the centre, and a 1 takes it off"
	case move.From == dadu.Home:
		return "Follow the arrows of your colour. Land on a rival's pawn to cut it"
	case move.To.Marked():
		return "On a crossed square a pawn is safe: no rival may land there"
	}
	return ""
}

func teachThrow(value int, after *dadu.State) string {
	switch {
	case value != 1 && value != 10:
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
