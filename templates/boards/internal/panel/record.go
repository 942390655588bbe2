package panel

import (
	"example.org/atlas/games"
	"example.org/atlas/templates/boards/internal/board"
)

// turn is a run of actions by one side, or by one member of a team.
type turn struct {
	number  int
	side    games.Player
	member  string
	entries []entry
}

// entry is an action in the move list.
type entry struct {
	text  string
	count int // the number of actions up to and including it
}

// turnsListed bounds the list, which is sent with every move, on either side of
// the position shown. Stepping to its edge brings more.
const turnsListed = 20

func (v *view) turns() []turn {
	var all []turn
	current := 0
	board.Walk(v.Match, func(i int, s board.Step) {
		side, member := s.Before.Player(), v.design.MemberName(s.Before)
		if i == 0 || all[len(all)-1].side != side || all[len(all)-1].member != member {
			all = append(all, turn{number: len(all) + 1, side: side, member: member})
		}
		e := entry{text: v.Match.Game().Format(s.Action), count: i + 1}
		if s.Before.Chance() {
			_, name := v.design.Lots.Read(s.Action)
			e.text = "(" + name + ")"
		}
		last := &all[len(all)-1]
		last.entries = append(last.entries, e)
		if i < v.shown.Len() {
			current = len(all)
		}
	})
	return all[max(0, current-turnsListed):min(len(all), current+turnsListed)]
}
