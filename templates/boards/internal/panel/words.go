package panel

import (
	"strconv"
	"strings"

	"example.org/atlas/games"
	"example.org/atlas/templates/boards/internal/board"
	"example.org/atlas/templates/boards/internal/press"
)

// words is what the panel says about a position.
type words struct {
	prompt string
	note   string
	kind   string // of the note: "refusal", "lesson" or "story"
	said   string // for the live region
}

// told is one action in words.
type told struct {
	side games.Player
	text string
}

// storyLength is the most actions that the note under the status retells.
const storyLength = 3

func (v *view) words() words {
	w := words{prompt: v.prompt(), kind: "story"}
	recent, lesson, lessonIsNew := v.recent()
	w.note = v.story(recent)
	latest := v.story(recent[max(0, len(recent)-1):])
	outcome, over := v.outcome()
	switch {
	case v.Refusal != "":
		w.note, w.kind = sentence(v.Refusal), "refusal"
		w.said = w.note
		return w
	case v.hint.Action != "":
		w.note, w.kind = "Hint: try "+v.hint.Action+", ringed in blue.", "lesson"
		w.said = w.note
		return w
	case len(press.Choices(v.shown, v.Selected)) > 0:
		// The buttons take the note's room.
		return words{prompt: w.prompt, kind: w.kind, said: w.prompt}
	case v.Selected != "":
		latest, lessonIsNew = "", false
	case over && !v.Reviewing:
		w.note = sentence(outcome.Reason)
		w.said = joinSentences(latest, w.prompt, w.note)
		return w
	case v.shown.Len() == 0:
		w.note = v.design.Aim
	}
	w.said = latest
	if lesson != "" {
		w.note, w.kind = sentence(lesson), "lesson"
		if lessonIsNew {
			w.said = joinSentences(w.said, w.note)
			if len(w.said) <= storyRoom {
				w.note = w.said
			}
		}
	}
	if v.acts && v.forced == "" || w.said == "" {
		w.said = joinSentences(w.said, w.prompt)
	}
	return w
}

func (v *view) prompt() string {
	outcome, over := v.outcome()
	switch {
	case v.Reviewing:
		return "Looking back: step " + strconv.Itoa(v.shown.Len()) + " of " + strconv.Itoa(v.Match.Len()) + "."
	case v.Status != "":
		return v.Status
	case over && outcome.Winner == games.Nobody:
		return "The game is drawn."
	case over && v.isViewer(outcome.Winner):
		return "You won!"
	case over:
		return v.name(outcome.Winner) + " won."
	case !v.acts && v.Rival != "" && v.Seat != watching:
		return v.Rival + " is playing…"
	case !v.acts:
		return v.name(v.turn()) + " to play."
	}
	who := v.name(v.turn())
	if v.isViewer(v.turn()) {
		who = "Your turn"
	}
	if v.forced != "" {
		return who + ": there is only one move."
	}
	return who + ": " + v.design.Prompt(v.shown.State(), v.Selected) + "."
}

func (v *view) isViewer(side games.Player) bool { return v.Seat == Seat(side) }

func (v *view) name(side games.Player) string {
	switch {
	case v.isViewer(side):
		return "You"
	case v.isViewer(side.Rival()) && v.Rival != "":
		return v.Rival
	}
	return v.design.Sides[side-1]
}

// recent returns the last actions in words, and a rule that first came into
// play since the viewer last had to act, so that there is time to read it.
func (v *view) recent() (recent []told, lesson string, lessonIsNew bool) {
	type taught struct {
		lesson string
		mine   bool
	}
	seen := map[taught]bool{}
	var legal []games.Action
	board.Walk(v.shown.Match, func(i int, s board.Step) {
		side := s.Before.Player()
		mine := v.Seat.Plays(side)
		if legal = s.Before.Actions(legal[:0]); len(legal) > 1 && (mine || v.Seat == watching) {
			lesson = ""
		}
		if i >= v.shown.Len()-storyLength {
			recent = append(recent, told{side, v.design.Tell(s)})
		}
		if v.design.Lesson == nil {
			return
		}
		t := taught{v.design.Lesson(s), mine}
		if lessonIsNew = t.lesson != "" && !seen[t]; lessonIsNew {
			lesson, seen[t] = t.lesson, true
		}
	})
	return recent, lesson, lessonIsNew
}

// storyRoom is the number of characters that fit under the status on a phone.
const storyRoom = 95

// story joins the latest actions, a sentence for each side's run of them.
func (v *view) story(recent []told) string {
	var sentences []string
	for i, t := range recent {
		if i > 0 && recent[i-1].side == t.side {
			sentences[len(sentences)-1] += ", then " + t.text
		} else {
			sentences = append(sentences, v.name(t.side)+" "+t.text)
		}
	}
	text := joinSentences(sentences...)
	if len(recent) > 1 && (len(text) > storyRoom || len(sentences) > 2) {
		return v.story(recent[1:])
	}
	return text
}

func sentence(text string) string {
	if text == "" || strings.HasSuffix(text, "…") || strings.ContainsAny(text[len(text)-1:], ".!?") {
		return text
	}
	return text + "."
}

func joinSentences(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, sentence(part))
		}
	}
	return strings.Join(kept, " ")
}
