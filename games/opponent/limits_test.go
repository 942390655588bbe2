package opponent

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.org/atlas/games"
	"example.org/atlas/games/dadu"
	"example.org/atlas/games/dara"
)

func TestNothingToChoose(t *testing.T) {
	over := position(t, dara.Game, "", "")
	play(over, 1, func(random games.Action) games.Action { return random })
	for want, s := range map[error]games.State{ErrOver: over, ErrChance: position(t, dadu.Game, "", "")} {
		if _, err := Choose(t.Context(), s, Options{Level: Hard}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	if _, err := Choose(t.Context(), position(t, dara.Game, "", ""), Options{Level: "expert"}); err == nil {
		t.Error("an unknown level was accepted")
	}
}

// sleeper is a deadline whose timer never fires, as in busy WebAssembly.
type sleeper struct{ context.Context }

func (sleeper) Deadline() (time.Time, bool) { return time.Now().Add(-time.Second), true }

func TestEndlessSearchStopsWithItsContext(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range []games.State{position(t, dara.Game, "", ""), position(t, dadu.Game, "", "t1,h-1,t1")} {
		for want, ctx := range map[error]context.Context{context.Canceled: cancelled, context.DeadlineExceeded: sleeper{t.Context()}} {
			if _, err := Choose(ctx, s, Options{Level: Hard, Nodes: 1 << 50}); !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
		}
	}
}

func TestSearchThatStartsLateAnswersAtOnce(t *testing.T) {
	s := position(t, dara.Game, "", "c3")
	late, err := choose(t.Context(), s, Options{Level: Hard}, time.Now().Add(-time.Minute))
	if err != nil || !slices.Contains(s.Actions(nil), late) {
		t.Fatalf("chose action %d: %v", late, err)
	}
	search := &tree{ctx: t.Context(), root: s, budget: 1 << 50, deadline: time.Now().Add(-time.Minute)}
	if newAlphaBeta(search).choose(s.Actions(nil), maxPly); search.nodes != pollEvery {
		t.Errorf("searched %d nodes, want %d", search.nodes, pollEvery)
	}
}

func TestATurnTooLongToSeeThroughIsNotPlayedAtRandom(t *testing.T) {
	// Of the forty throws stored, a 10 from square 12 cuts the pawn on 22.
	s := position(t, dadu.Game, "traditional", "t1,t1,t1,t4,h-1,h-1,h-1,1-5,t1,t10,t4,h-36,36-26,26-22,t3,5-8,t0,t4,8-12,t0,"+strings.Repeat("t10,", 40)+"t3")
	for seed := range uint64(8) {
		for _, level := range []Level{Medium, Hard} {
			if got := dadu.Game.Format(mustChoose(t, s, Options{Level: level, Seed: seed, Nodes: 8})); got != "12-22" {
				t.Errorf("%s with seed %d plays %s", level, seed, got)
			}
		}
	}
}

func TestMemoryIsBounded(t *testing.T) {
	var before, after runtime.MemStats
	s := position(t, dara.Game, "", "")
	runtime.ReadMemStats(&before)
	mustChoose(t, s, Options{Level: Hard, Nodes: 600_000})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
		t.Errorf("a search allocated %d bytes", used)
	}
}

func TestLimiterMakesSearchesWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter, s := NewLimiter(1), position(t, dara.Game, "", "")
		results := make(chan error, 2)
		ask := func(ctx context.Context, level Level) {
			_, err := limiter.Choose(ctx, s, Options{Level: level, Nodes: 100})
			results <- err
		}
		limiter.running <- struct{}{}
		if ask(t.Context(), Easy); <-results != nil {
			t.Error("easy should not wait")
		}

		leaves, leave := context.WithCancel(t.Context())
		go ask(leaves, Hard)
		go ask(t.Context(), Hard)
		if synctest.Wait(); len(results) > 0 {
			t.Fatal("a search ran while the only place was taken")
		}
		if leave(); !errors.Is(<-results, context.Canceled) {
			t.Error("a visitor who left is still waiting")
		}
		<-limiter.running
		if err := <-results; err != nil || len(limiter.running) > 0 {
			t.Errorf("the other search should run and give its place back: %v", err)
		}
	})
}
