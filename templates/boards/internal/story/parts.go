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

// sentence is what one actor did, up to a capture or a rule.
type sentence struct {
	who     string
	clauses []string
	rule    string
	teaches bool // its rule is a lesson
	vital   bool // it is the latest, a piece was taken, or the viewer's own throw came to nothing

	spared     int // of the clauses, from the first
	ruleSpared bool
}

func (s Story) sentences() []sentence {
	var all []sentence
	var previous event
	throws := 0 // in the last clause
	for i, e := range s.events {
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
		last.rule, last.teaches, last.vital = e.rule, e.rule != "" && !e.lapsed, e.takes || e.lapsed && e.own || i == len(s.events)-1
		previous = e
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
		parts = append(parts, Part{Text: Sentences(s.rule) + " ", Rule: true, Spare: gone || s.ruleSpared})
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

// shorten spares the sentence's clauses, oldest first, to save up to excess
// characters, and returns how many it saved. A lesson goes only as a last resort.
func (s *sentence) shorten(excess int, lastResort bool) int {
	before, most := s.length(), len(s.clauses)
	if s.vital || s.teaches && !lastResort {
		most--
	}
	for before-s.length() < excess && s.spared < most {
		s.spared++
	}
	s.ruleSpared = lastResort && s.teaches && before-s.length() < excess
	return before - s.length()
}

// Parts writes the story out, each rule after the action that it explains. The
// oldest and least of it is marked as spare until the rest fits in room characters.
func (s Story) Parts(room int) []Part {
	all, excess := s.sentences(), -room
	for _, each := range all {
		excess += each.length()
	}
	for _, lastResort := range []bool{false, true} {
		for i := range all {
			excess -= all[i].shorten(excess, lastResort)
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
