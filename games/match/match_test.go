package match_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.org/atlas/games"
	"example.org/atlas/games/all"
	"example.org/atlas/games/dadu"
	"example.org/atlas/games/dara"
	"example.org/atlas/games/match"
)

// blocked is a game of Niger Dara that ends with no square to set on.
const blocked = "d1,a3,f1,a5,b1,e4,f3,c2,d3,a1,c4,f4,c3,e5,d5,b5,e2,f5,a4,c1,a2,b2"

func replay(t *testing.T, game *games.Game, moves string) *match.Match {
	t.Helper()
	m, err := match.Replay(game, "", "", moves)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestReplayReadsListsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{"": "", " ": "", "c3, d3": "c3,d3", "c3,d3,\n": "c3,d3"} {
		if got := replay(t, dara.Game, typed).String(); got != want {
			t.Errorf("%q was read as %q, want %q", typed, got, want)
		}
	}
}

func TestReplayNamesTheActionItsPlaceAndWhy(t *testing.T) {
	for _, c := range []struct{ variant, moves, want string }{
		{"", "a1,a5,b1,b5,d1,f5,c1,c5", `Action 7, "c1", is not legal. That would make four in a row.`},
		{"", "c3,g9", `Action 2, "g9", is not legal. An action in Dara is written like c3, c3-c4 or xb2.`},
		{"", "c3,,d3", `Action 2, "", is not legal. An action in Dara is written like c3, c3-c4 or xb2.`},
		{"niger", blocked + ",b4", `Action 23, "b4", is not legal. The game is over.`},
	} {
		m, err := match.Replay(dara.Game, c.variant, "", c.moves)
		illegal, ok := errors.AsType[*match.IllegalError](err)
		if !ok || err.Error() != c.want {
			t.Fatalf("%s: got %v, want %s", c.moves, err, c.want)
		}
		if m.Len() != illegal.Place-1 {
			t.Errorf("%s: the match has %d actions, want all before action %d", c.moves, m.Len(), illegal.Place)
		}
	}
}

func TestSetupErrorsSayWhatIsAllowed(t *testing.T) {
	for _, c := range []struct {
		game                 *games.Game
		variant, teams, want string
	}{
		{dara.Game, "nigeria", "", "choose from standard, niger, safe-mills"},
		{dara.Game, "", "2v2", "not played in teams"},
		{dadu.Game, "", "9v1", "1 to 8 members"},
		{dadu.Game, "", "0v1", "1 to 8 members"},
		{dadu.Game, "", "two", "write them as 3v2"},
	} {
		if _, err := match.New(c.game, c.variant, c.teams); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q %q: got %v, want an error with %q", c.variant, c.teams, err, c.want)
		}
	}
}

func TestLimit(t *testing.T) {
	longest := strings.Repeat("t0,", match.Limit)
	m := replay(t, dadu.Game, longest)
	if err := m.Play("t0"); !errors.Is(err, match.ErrTooLong) || m.Len() != match.Limit {
		t.Errorf("playing past the limit: %v, with %d actions", err, m.Len())
	}
	if _, err := match.Replay(dadu.Game, "", "", longest+"t0"); !errors.Is(err, match.ErrTooLong) {
		t.Errorf("replaying past the limit: %v", err)
	}
}

func TestTakeBackReturnsToARealChoice(t *testing.T) {
	const choice = "t1,h-1,t1"
	m := replay(t, dadu.Game, choice+",1-2,t2,2-4,t1,h-36,t3,36-33")
	if back, ok := m.TakeBack(games.First); !ok || back.String() != choice || len(back.Legal()) != 2 {
		t.Errorf("took back to %q, want %q", back, choice)
	}
	if _, ok := m.TakeBack(games.Second); ok {
		t.Error("the second side has had only forced moves")
	}
	if back, _ := replay(t, dara.Game, "c3,d3").TakeBack(games.Nobody); back.String() != "c3" {
		t.Errorf("took back to %q, want c3", back)
	}
}

func TestUndoReturnsToTheLastThrowOrChoice(t *testing.T) {
	m := replay(t, dadu.Game, "t1,h-1,t1,1-2,t2,2-4,t1,h-36,t3,36-33")
	for side, want := range map[games.Player]int{games.First: 4, games.Second: 8, games.Nobody: 8} {
		if back, ok := m.Undo(side); !ok || back.Len() != want {
			t.Errorf("side %d is back at %q, want %d actions", side, back, want)
		}
	}
}

func TestAtIsIndependent(t *testing.T) {
	m := replay(t, dara.Game, "c3,d3,e3")
	if err := m.At(1).Play("a1"); err != nil || m.String() != "c3,d3,e3" {
		t.Errorf("playing on from an earlier point: %v, and the match is %q", err, m)
	}
	if m.At(-1).Len() != 0 || m.At(9).Len() != 3 {
		t.Error("points outside the match should stand for its ends")
	}
}

func TestThrowsFollowTheirOdds(t *testing.T) {
	const throws = 16_000
	random, counts := rand.New(rand.NewPCG(1, 2)), map[string]float64{}
	for range throws {
		throw, err := replay(t, dadu.Game, "").Throw(random)
		if err != nil {
			t.Fatal(err)
		}
		counts[dadu.Game.Format(throw)]++
	}
	for throw, in32 := range map[string]float64{"t0": 1, "t1": 5, "t2": 10, "t3": 10, "t4": 5, "t10": 1} {
		if want := throws * in32 / 32; math.Abs(counts[throw]-want) > 4*math.Sqrt(want) {
			t.Errorf("%s came %v times, want about %v", throw, counts[throw], want)
		}
	}
	if _, err := replay(t, dadu.Game, "t1").Throw(random); err == nil {
		t.Error("a throw was made where a move was due")
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(uint8(0), "niger", "", blocked)
	f.Add(uint8(1), "traditional", "3v2", "t1,t10,t2,nh-1,n1-11,x11,c-off")
	f.Fuzz(func(t *testing.T, index uint8, variant, teams, moves string) {
		game := all.Games()[int(index)%len(all.Games())]
		m, err := match.Replay(game, variant, teams, moves)
		if illegal, ok := errors.AsType[*match.IllegalError](err); ok && illegal.Reason == "" {
			t.Fatalf("no reason in %v", err)
		}
		if m == nil {
			return
		}
		if again, err := match.Replay(game, variant, teams, m.String()); err != nil || again.State().Key() != m.State().Key() {
			t.Fatalf("%q does not replay: %v", m, err)
		}
	})
}
