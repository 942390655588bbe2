package opponent

import (
	"math/rand/v2"
	"slices"

	"example.org/atlas/games"
)

// eye is how well a player sees who thinks about its own turn and not about
// the reply. It errs as people do: by not noticing, and by judging roughly.
type eye struct {
	notices int     // actions, whichever they happen to be
	alert   float64 // the odds of also noticing the best one, if that is plain to see
	blur    float64 // the spread of its errors, in evaluation points
}

var (
	// beginner mostly takes what is on offer, seldom defends, and has no plan.
	beginner = eye{notices: 2, alert: 0.6, blur: 160}
	// casual misses nothing, but gets close decisions wrong.
	casual = eye{notices: games.MaxActions, blur: 15}
)

// plainLead is how far an action must stand above all others to catch the eye.
const plainLead = 100

// glance chooses among shuffled actions. It never misses a win on the spot,
// which would look like letting the other side win.
func (t *tree) glance(actions []games.Action, e eye, random *rand.Rand) games.Action {
	f, side := t.frame(0), t.root.Player()
	scores := t.weigh(actions)
	if t.stopped && slices.Max(scores) <= proven {
		scores = t.weigh(actions) // Or those that came before the stop would be favoured.
	}
	ranked := slices.Sorted(slices.Values(scores))
	top, runnerUp := ranked[len(ranked)-1], ranked[len(ranked)-2]
	best := actions[slices.Index(scores, top)]
	// An action that earns another, as a mill or a cut does, is plain to see too.
	plain := top-runnerUp >= plainLead || t.play(f, t.root, best).Player() == side
	if top > proven || plain && random.Float64() < e.alert {
		return best
	}
	noticed := scores[:min(e.notices, len(scores))]
	for i := range noticed {
		noticed[i] += int(random.NormFloat64() * e.blur)
	}
	return actions[slices.Index(noticed, slices.Max(noticed))]
}

// weigh scores each action by the end of its turn, or by its own effect once the budget is spent.
func (t *tree) weigh(actions []games.Action) []int {
	scores := make([]int, len(actions))
	for i, a := range actions {
		scores[i] = t.endOfTurn(t.play(t.frame(0), t.root, a), t.root.Player(), 1)
	}
	return scores
}

// endOfTurn scores the best that side can reach before a throw or a reply.
func (t *tree) endOfTurn(s games.State, side games.Player, ply int) int {
	switch {
	case s.Player() == games.Nobody:
		return result(s, side) * (win - ply)
	case s.Player() != side || s.Chance() || ply >= maxPly || t.stopped:
		return forSide(side, s.Evaluate())
	}
	f, best := t.frame(ply), -infinity
	for _, a := range s.Actions(f.actions[:0]) {
		best = max(best, t.endOfTurn(t.play(f, s, a), side, ply+1))
	}
	return best
}
