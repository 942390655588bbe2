package dara

import (
	"slices"

	"example.org/atlas/games"
	"example.org/atlas/games/points"
)

const fourInARow = "That would make four in a row"

// Refusal says why an action is not legal, and is empty if it is.
func (s *State) Refusal(a games.Action) string {
	m := points.Decode(a)
	switch {
	case slices.Contains(s.Actions(nil), a):
		return ""
	case m.Kind != s.phase:
		return s.refuseKind(m.Kind)
	case m.Kind == points.Set:
		return s.refuseSet(m.To)
	case m.Kind == points.Slide:
		return s.refuseSlide(m)
	}
	return s.refuseRemoval(m.To)
}

func (s *State) refuseKind(tried points.Kind) string {
	switch {
	case s.phase == points.Remove:
		return "You made a mill: remove one of your rival's stones first"
	case s.phase == points.Set && tried == points.Slide:
		return "Stones slide only once all 24 are down"
	case s.phase == points.Set:
		return "No stone is removed while setting, even after a mill"
	case tried == points.Set:
		return "All the stones are down: slide one instead"
	}
	return "A stone is removed only after a slide that makes a mill"
}

func (s *State) refuseSet(q points.Point) string {
	e, w := s.stones[s.side].runsAcross()
	n, so := s.stones[s.side].runsDown()
	switch {
	case !s.empty().has(q):
		return taken(q)
	case (fours(e, w) | fours(n, so)).has(q):
		return fourInARow
	}
	return "In the Niger rules no line of three may be made while setting"
}

func (s *State) refuseSlide(m points.Move) string {
	switch {
	case s.empty().has(m.From):
		return vacant(m.From)
	case !s.stones[s.side].has(m.From):
		return "The stone on " + Names[m.From] + " is your rival's"
	case m.From == m.To && bit(m.From).neighbours()&s.empty() == 0:
		return "The stone on " + Names[m.From] + " is shut in: no square next to it is empty"
	case m.From == m.To && !s.canSlide(m.From):
		return "Wherever the stone on " + Names[m.From] + " slid, it would make four in a row"
	case !bit(m.From).neighbours().has(m.To):
		return "A stone slides one square up, down or sideways, never diagonally"
	case !s.empty().has(m.To):
		return taken(m.To)
	}
	return fourInARow
}

func (s *State) canSlide(from points.Point) bool {
	return slices.ContainsFunc(s.Actions(nil), func(a games.Action) bool { return points.Decode(a).From == from })
}

func (s *State) refuseRemoval(q points.Point) string {
	switch {
	case s.empty().has(q):
		return vacant(q)
	case s.stones[s.side].has(q):
		return "That stone is your own: remove one of your rival's"
	case s.safeMills:
		return "A stone in a mill is never removed"
	}
	return "A stone in a mill is safe while its side has others outside mills"
}

func taken(q points.Point) string  { return "There is already a stone on " + Names[q] }
func vacant(q points.Point) string { return "There is no stone on " + Names[q] }
