package oware

import (
	"math/rand/v2"
	"testing"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
	"example.org/atlas/games/oware"
)

func TestTheSeedsDrawnAreWhereTheEngineHasThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 12 {
		for m, _ := match.New(oware.Game, oware.Game.Variants[game%2].ID, ""); !m.Over(); {
			_ = m.Play(m.Legal()[random.IntN(len(m.Legal()))])
			s, drawn := m.State().(*oware.State), map[string]int{}
			for _, seed := range draw(m).Pieces {
				drawn[seed.Place]++
			}
			want := map[string]int{"store0": s.Taken(games.First), "store1": s.Taken(games.Second)}
			for p := range oware.Pit(oware.Pits) {
				want[p.String()] = s.Seeds(p)
			}
			for place, seeds := range want {
				if drawn[place] != seeds {
					t.Fatalf("after %s, %s shows %d seeds, want %d", m, place, drawn[place], seeds)
				}
			}
		}
	}
}
