package play

import (
	"context"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.org/atlas/games"
	"example.org/atlas/games/dadu"
	"example.org/atlas/games/match"
	"example.org/atlas/games/opponent"
)

func TestARequestsSearchesShareOneBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v, searches := visit(t, dadu.Game, ""), 0
		v.host.Choose = func(_ context.Context, s games.State, _ opponent.Options) (games.Action, error) {
			searches++
			time.Sleep(thinkingTime / 2)
			return s.Actions(nil)[0], nil
		}
		var queue []string
		v.host.Wait = func(context.Context) (func(), error) {
			queue = append(queue, "joined")
			return func() { queue = append(queue, "left") }, nil
		}
		v.ask(Request{Post: true, Form: url.Values{
			"variant": {"traditional"}, "opponent": {"hard"}, "side": {"2"}, "do": {"advance"}, "moves": {strings.Repeat("t1,t10,", 150) + "t2"},
		}})
		v.expect("#game-prompt", "Your turn")
		if searches != 2 || strings.Join(queue, " ") != "joined left" {
			t.Errorf("%d full searches, want 2; the rest %v the queue", searches, queue)
		}
	})
}

func TestTheLongestGameNeedsNoLongHeader(t *testing.T) {
	for _, actions := range []int{2000, 3600, match.Limit - 10} {
		form := url.Values{"opponent": {"human"}, "play": {"throw"}, "moves": {strings.Repeat("t2,", actions)}}
		answer := Host{Random: rand.New(rand.NewPCG(1, 2))}.Answer(t.Context(), Request{Game: dadu.Game, Post: true, Form: form})
		onward := answer.Redirect
		if len(onward) > longestRedirect {
			t.Fatalf("after %d actions the redirect has %d characters", actions, len(onward))
		} else if onward == "" {
			onward = strings.TrimPrefix(parse(t, answer.Body).Find("meta[http-equiv=refresh]").AttrOr("content", ""), "0;url=")
		}
		address, _ := url.Parse(onward)
		if got := open(Request{Game: dadu.Game, Form: address.Query()}).match.Len(); got <= actions {
			t.Errorf("a throw after %d actions leads to a game of %d", actions, got)
		}
	}
}
