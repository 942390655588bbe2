// Package story puts a game into words for one viewer: what has happened since
// their last press, who did it and to whom, and the rule that was at work.
package story

import (
	"strings"

	"example.org/atlas/games"
	"example.org/atlas/templates/boards/internal/board"
)

// Teller tells of a board.
type Teller struct {
	board.Board
	// Viewer is the one side that is "you", or Nobody.
	Viewer games.Player
	// Rival is what the viewer calls the other side: "The computer".
	Rival string
	// Watching is set for a viewer who plays neither side, and Reviewing for
	// one who steps through the game.
	Watching, Reviewing bool
}

// Name is a side as the subject of a sentence: "You", "The computer" or "Gold".
func (t Teller) Name(side games.Player) string {
	switch {
	case side == t.Viewer:
		return "You"
	case side.Rival() == t.Viewer && t.Rival != "":
		return t.Rival
	}
	return t.Design.Sides[side-1]
}

// Actor names whoever is to act in a position, down to the member of a team.
func (t Teller) Actor(s games.State) string {
	if member := t.Design.MemberName(s); member != "" {
		return t.Name(s.Player()) + " (" + member + ")"
	}
	return t.Name(s.Player())
}

// possessive is "your" or "the computer's", and empty for a side that goes by its own name.
func (t Teller) possessive(side games.Player) string {
	switch name := t.Name(side); {
	case side == t.Viewer:
		return "your"
	case name == t.Design.Sides[side-1]:
		return ""
	case strings.HasPrefix(name, "The "), strings.HasPrefix(name, "Your "):
		return strings.ToLower(name[:1]) + name[1:] + "'s"
	default:
		return name + "'s"
	}
}

func (t Teller) plays(side games.Player) bool {
	return !t.Watching && (t.Viewer == games.Nobody || t.Viewer == side)
}

// Ending says how a finished game was decided, and by whom.
func (t Teller) Ending() string {
	before := t.At(t.Len() - 1).State()
	if who, did := t.Design.Ending(board.Step{Before: before, After: t.State(), Action: t.Actions()[t.Len()-1]}); who != games.Nobody {
		return t.Name(who) + " " + did
	}
	return t.State().Outcome().Reason
}

// Sentences joins those of the texts that are not empty, each with its full stop.
func Sentences(texts ...string) string {
	var kept []string
	for _, text := range texts {
		switch {
		case text == "":
		case strings.HasSuffix(text, "…") || strings.ContainsAny(text[len(text)-1:], ".!?"):
			kept = append(kept, text)
		default:
			kept = append(kept, text+".")
		}
	}
	return strings.Join(kept, " ")
}
