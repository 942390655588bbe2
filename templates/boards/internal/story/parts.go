package story

import "strings"

// Part is a stretch of a story's text.
type Part struct {
	Text string
	Rule bool
	// Spare marks what a viewer who saw each action being played can do
	// without. The rest still reads as whole sentences.
	Spare bool
}

// weight is how much a sentence matters once it is no longer the latest.
type weight int

const (
	ordinary weight = iota
	instructive
	vital // a piece was taken, or the viewer's own throw came to nothing
)

// sentence is what one actor did, up to a capture or a rule.
type sentence struct {
	who     string
	clauses []string
	rule    string
	weight  weight
	spared  int // of the clauses, from the first
}

func (s Story) sentences() []sentence {
	var all []sentence
	var previous event
	throws := 0 // in the last clause
	for _, e := range s.events {
		goesOn := e.who == previous.who && !previous.takes && !previous.lapsed && previous.rule == ""
		if !goesOn {
			all = append(all, sentence{who: e.who})
		}
		last := &all[len(all)-1]
		// Throws in a row make one clause. A lone throw shares its clause with the move that spends it.
		if goesOn && previous.thrown && (e.thrown || throws == 1) {
			last.clauses[len(last.clauses)-1] += " and " + strings.TrimPrefix(e.did, "threw ")
		} else {
			last.clauses, throws = append(last.clauses, e.did), 0
		}
		if e.thrown {
			throws++
		}
		switch last.rule, previous = e.rule, e; {
		case e.takes || e.lapsed && e.own:
			last.weight = vital
		case e.rule != "" && !e.lapsed:
			last.weight = instructive
		}
	}
	return all
}

func (s sentence) parts() []Part {
	gone := s.spared == len(s.clauses)
	parts := []Part{{Text: s.who + " ", Spare: gone}}
	for i, clause := range s.clauses {
		switch len(s.clauses) - i {
		case 1:
			clause += ". "
		case 2:
			clause += ", then "
		default:
			clause += ", "
		}
		parts = append(parts, Part{Text: clause, Spare: i < s.spared})
	}
	if s.rule != "" {
		parts = append(parts, Part{Text: Sentences(s.rule) + " ", Rule: true, Spare: gone})
	}
	return parts
}

func (s sentence) length() (n int) {
	for _, part := range s.parts() {
		if !part.Spare {
			n += len(part.Text)
		}
	}
	return n
}

// Parts writes the story out, each rule after the action that it explains. The
// oldest and least of it is marked as spare until the rest fits in room characters.
func (s Story) Parts(room int) []Part {
	all, excess := s.sentences(), -room
	for _, each := range all {
		excess += each.length()
	}
	for _, spare := range []weight{ordinary, instructive} {
		for i := range all {
			each, most := &all[i], len(all[i].clauses)
			if each.weight > spare || i == len(all)-1 {
				most--
			}
			for excess > 0 && each.spared < most {
				before := each.length()
				each.spared++
				excess -= before - each.length()
			}
		}
	}
	var parts []Part
	for _, each := range all {
		for _, part := range each.parts() {
			if last := len(parts) - 1; last >= 0 && parts[last].Rule == part.Rule && parts[last].Spare == part.Spare {
				parts[last].Text += part.Text
			} else {
				parts = append(parts, part)
			}
		}
	}
	return parts
}
