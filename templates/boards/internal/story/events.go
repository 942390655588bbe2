package story

import (
	"slices"

	"example.org/atlas/games"
	"example.org/atlas/templates/boards/internal/board"
)

// event is one action in words.
type event struct {
	side     games.Player
	who, did string
	// rule is why a throw went unplayed, or else a lesson.
	rule string

	own, thrown, takes bool
	lapsed, blank      bool // of a throw; a blank one has no face up
}

// mostEvents is more than any real round has, and bounds a made-up one.
const mostEvents = 500

// Story is what has happened since the viewer's last press, that press included.
type Story struct {
	events []event
	// Unplayed is set until the viewer's first press.
	Unplayed bool
}

// Story gathers the actions to tell. For a watcher they are the last side's
// turn, and in a review the one step.
func (t Teller) Story() Story {
	first, told := t.Len()-1, Story{Unplayed: t.Len() == 0}
	if !t.Reviewing {
		back, pressed := t.Undo(t.Viewer)
		if first = back.Len(); !pressed || t.Watching {
			first, told.Unplayed = 0, told.Unplayed || !t.Watching
		}
	}
	type taught struct {
		lesson string
		own    bool
	}
	seen := map[taught]bool{}
	board.Walk(t.Match, func(i int, s board.Step) {
		side := s.Before.Player()
		lesson := taught{t.Design.Lesson(s), t.plays(side)}
		if i >= max(first, t.Len()-mostEvents) {
			if t.Watching && len(told.events) > 0 && told.events[0].side != side {
				told.events = told.events[:0]
			}
			e := t.event(s)
			if !e.lapsed && !seen[lesson] {
				e.rule = lesson.lesson
			}
			told.events = append(told.events, e)
		}
		seen[lesson] = true
	})
	told.dropStaleRules()
	if t.Over() {
		told.DropLessons()
	}
	return told
}

func (t Teller) event(s board.Step) event {
	side := s.Before.Player()
	s.RivalsWord = t.possessive(side.Rival())
	e := event{side: side, who: t.Actor(s.Before), did: t.Design.Tell(s), own: t.plays(side), thrown: s.Before.Chance()}
	if e.thrown {
		up, _ := t.Design.Lots.Read(s.Action)
		e.blank = up == 0
	} else {
		e.takes = t.Gesture(s.Before, s.Action).Takes
	}
	if race, ok := s.After.(board.Lapser); ok {
		e.rule = race.Lapse()
		e.lapsed = e.rule != ""
	}
	return e
}

// dropStaleRules keeps the reason for each unplayed throw, and the latest
// lesson. What is said of how the lots lie goes when they are thrown again, and
// a lesson also when the other side has since taken a piece.
func (s Story) dropStaleRules() {
	var thrownSince, taughtSince bool
	var tookSince [games.Second + 1]bool
	givenSince := map[string]bool{}
	for i := range slices.Backward(s.events) {
		e := &s.events[i]
		var stale bool
		if e.lapsed {
			repeated := givenSince[e.rule] && (!e.own || e.rule == s.events[len(s.events)-1].rule)
			stale, givenSince[e.rule] = repeated || e.blank && thrownSince, true
		} else if e.rule != "" {
			stale, taughtSince = taughtSince || e.thrown && thrownSince || tookSince[e.side.Rival()], true
		}
		if stale {
			e.rule = ""
		}
		thrownSince, tookSince[e.side] = thrownSince || e.thrown, tookSince[e.side] || e.takes
	}
}

// DropLessons makes room for something that matters more.
func (s Story) DropLessons() {
	for i, e := range s.events {
		if !e.lapsed {
			s.events[i].rule = ""
		}
	}
}

// Latest is the last action in words, and its rule. Either may be empty.
func (s Story) Latest() (told, rule string) {
	if len(s.events) == 0 {
		return "", ""
	}
	e := s.events[len(s.events)-1]
	return e.who + " " + e.did, e.rule
}
