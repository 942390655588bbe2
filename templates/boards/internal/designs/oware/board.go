// Package oware draws Oware: nickernuts in a carved board.
package oware

import (
	"math"
	"slices"
	"strconv"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/games/oware"
	"example.org/atlas/templates/boards/internal/board"
)

// Design is the board and its words.
var Design = board.Design{
	Sides:   [2]string{"South", "North"},
	Tokens:  [2]string{"south", "north"},
	Aim:     "Sow anticlockwise. End on a 2 or a 3 in your rival's row to take it. 25 seeds win.",
	Columns: 6.7, Rows: 6,
	Sample:  23,
	Art:     artwork,
	Draw:    draw,
	Prompt:  prompt,
	Tell:    tell,
	Lesson:  teach,
	Tally:   tally,
	Advise:  advise,
	Refusal: refusal,
	Ending:  ending,
	Warning: warning,
	Flip:    flip,
}

func pitArea(p oware.Pit) board.Area {
	if p.Owner() == games.First {
		return board.Area{X: 0.725 + 1.05*float64(p), Y: 3.54, W: 1.04, H: 1.04}
	}
	return board.Area{X: 0.725 + 1.05*float64(oware.Pits-1-p), Y: 2.46, W: 1.04, H: 1.04}
}

// marginArea is a place outside a pit, on its owner's edge of the board.
func marginArea(p oware.Pit, shift float64) board.Area {
	return board.Area{X: pitArea(p).X + shift, Y: 4.27 - 2.54*float64(p.Owner()-1), W: 0.46, H: 0.34}
}

// storeArea is the trough in a side's half of the lid.
func storeArea(side games.Player) board.Area {
	return board.Area{X: 3.35, Y: 5.32 - 4.64*float64(side-1), W: 5, H: 0.86}
}

// flip turns the board half way round.
func flip(a board.Area) board.Area {
	a.X, a.Y = 6.7-a.X, 6-a.Y
	return a
}

// heaps follows each seed by its number: through the pits, and then into
// the two stores.
type heaps struct {
	seeds [oware.Pits + 2][]int
	sown  [oware.Seeds][]string // in the last move
}

func followSeeds(m *match.Match) *heaps {
	h := &heaps{}
	for seed := range oware.Seeds {
		h.seeds[seed%oware.Pits] = append(h.seeds[seed%oware.Pits], seed)
	}
	board.Walk(m, func(_ int, s board.Step) { h.play(s) })
	return h
}

func (h *heaps) play(s board.Step) {
	from, after := oware.Pit(s.Action), s.After.(*oware.State)
	hand, route := h.seeds[from], []string{from.String()}
	h.seeds[from], h.sown = nil, [oware.Seeds][]string{}
	for i, seed := range slices.Backward(hand) {
		to := from.Landing(len(hand) - i)
		h.seeds[to], h.sown[seed] = append(h.seeds[to], seed), slices.Clip(route)
		route = append(route, to.String())
	}
	harvest, last := s.Before.(*oware.State).Harvest(from), from.Landing(len(hand))
	for p := range oware.Pit(oware.Pits) {
		switch {
		case p <= last && int(last-p) < harvest.Pits:
			h.store(p, from.Owner(), len(route)+1)
		case after.Seeds(p) == 0:
			h.store(p, p.Owner(), len(route)+1)
		}
	}
}

// store moves a pit's seeds to a side's store, once they have waited out the sowing.
func (h *heaps) store(p oware.Pit, side games.Player, beats int) {
	for _, seed := range h.seeds[p] {
		for len(h.sown[seed]) < beats {
			h.sown[seed] = append(h.sown[seed], p.String())
		}
	}
	store := &h.seeds[oware.Pits+side-1]
	*store, h.seeds[p] = append(*store, h.seeds[p]...), nil
}

func (h *heaps) piece(seed int, place string, x, y float64) board.Piece {
	return board.Piece{Area: board.Area{X: x, Y: y, W: 0.3}, Place: place, Figure: "seed" + strconv.Itoa(seed), Sown: h.sown[seed]}
}

// count labels a heap, and notes whether the last move added to it.
func (h *heaps) count(seeds []int, at board.Area, class string) board.Label {
	if slices.ContainsFunc(seeds, func(seed int) bool { return h.sown[seed] != nil }) {
		class += " changed"
	}
	return board.Label{Area: at, Text: strconv.Itoa(len(seeds)), Class: class}
}

func draw(m *match.Match) board.Scene {
	var sc board.Scene
	s, h := m.State().(*oware.State), followSeeds(m)
	for p := range oware.Pit(oware.Pits) {
		pit, seeds := pitArea(p), h.seeds[p]
		sc.Spots = append(sc.Spots, board.Spot{Area: pit, Name: p.String(), Spoken: speakPit(s, p)})
		sc.Labels = append(sc.Labels, h.count(seeds, marginArea(p, 0), "count"))
		if len(seeds) > 0 && p.Owner() == s.Player() {
			sc.Labels = append(sc.Labels, board.Label{Area: pitArea(p.Landing(len(seeds))), Class: "landing from" + strconv.Itoa(int(p)%6+1)})
		}
		for i, seed := range seeds {
			// Seven lie in a spiral on the floor of the pit, and the rest on top of them.
			reach := 0.128 * math.Sqrt(float64(i%7)+0.5) * (1 - 0.1*float64(i/7))
			sin, cos := math.Sincos(2.4*float64(i) + 0.8*float64(i/7) + 1.7*float64(p))
			sc.Pieces = append(sc.Pieces, h.piece(seed, p.String(), pit.X+reach*cos, pit.Y+reach*sin))
		}
	}
	for i, side := range board.BothSides {
		store, seeds := storeArea(side), h.seeds[oware.Pits+i]
		sc.Labels = append(sc.Labels, h.count(seeds, board.Area{X: 6.21, Y: store.Y, W: 0.6, H: 0.6}, "count score"))
		for n, seed := range seeds {
			x, y := store.X+2.1-0.088*float64(n), store.Y+0.22*float64(n%3-1)
			sc.Pieces = append(sc.Pieces, h.piece(seed, "store"+strconv.Itoa(i), x, y+0.06*(board.Scatter(seed).Float64()-0.5)))
		}
	}
	return sc
}
