package oware

import "example.org/atlas/games"

// State is a position of Oware. It meets [games.State].
type State struct {
	position
	history games.History
}

// position is the small part of a state. Sides are indexed 0 and 1.
type position struct {
	seeds   [Pits]uint8
	taken   [2]uint8
	side    uint8 // to sow
	ending  ending
	counted bool // circling seeds are shared out, and do not draw the game
}

type ending uint8

const (
	unfinished ending = iota
	majority
	unfed
	repetition
	noCapture
)

var reasons = [...]string{
	majority:   "The winning side has taken more than half of the 48 seeds",
	unfed:      "An empty row could not be fed, so the other side kept the seeds that were left",
	repetition: "The same position came up for the third time",
	noCapture:  "A hundred moves went by without a seed being taken",
}

var countedReasons = [...]string{
	repetition: "The same position came up for the third time, so each side kept the seeds in its row",
	noCapture:  "A hundred moves took no seed, so each side kept the seeds in its row",
}

// Player returns the side to sow.
func (s *State) Player() games.Player {
	if s.ending != unfinished {
		return games.Nobody
	}
	return games.Player(s.side + 1)
}

// Outcome says who won and why.
func (s *State) Outcome() games.Outcome {
	outcome := games.Outcome{Reason: reasons[s.ending]}
	if s.counted && s.ending >= repetition {
		outcome.Reason = countedReasons[s.ending]
	}
	for side, taken := range s.taken {
		if taken > Seeds/2 {
			outcome.Winner = games.Player(side + 1)
		}
	}
	return outcome
}

// Chance is false: nothing is thrown in Oware.
func (s *State) Chance() bool { return false }

// Weight is 0: nothing is thrown in Oware.
func (s *State) Weight(games.Action) int { return 0 }

// Key identifies the position exactly: a 0 for each seed and a 1 between heaps
// come to at most 62 bits.
func (s *State) Key() uint64 {
	key := uint64(1) << (s.taken[0] & 63)
	for _, seeds := range s.seeds {
		key = (key<<1 | 1) << (seeds & 63)
	}
	return key<<1 | uint64(s.side)
}

// Clone returns an independent copy.
func (s *State) Clone() games.State {
	clone := *s
	return &clone
}

// CopyFrom overwrites the state with another of Oware.
func (s *State) CopyFrom(other games.State) {
	from := other.(*State)
	s.position = from.position
	s.history.CopyFrom(&from.history)
}

// Seeds returns the number of seeds in a pit.
func (s *State) Seeds(p Pit) int { return int(s.seeds[p]) }

// Taken returns the number of seeds in a side's store.
func (s *State) Taken(p games.Player) int { return int(s.taken[p-1]) }

// MustFeed reports whether the rival of the side to sow has an empty row.
func (s *State) MustFeed() bool { return s.ending == unfinished && s.inRow(s.side^1) == 0 }

// Unfed reports whether the game ended because an empty row could not be fed.
func (s *State) Unfed() bool { return s.ending == unfed }

// Quiet returns the number of moves since seeds were last taken.
func (s *State) Quiet() int { return s.history.Quiet() }

// Repeated reports whether the position has come up before.
func (s *State) Repeated() bool { return s.history.Repeated() }
