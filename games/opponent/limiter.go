package opponent

import (
	"context"
	"time"

	"example.org/atlas/games"
)

// Limiter bounds the number of searches that run at once, so that a server has
// time left for its pages. It is safe for concurrent use.
type Limiter struct{ running chan struct{} }

// NewLimiter allows the given number of searches at once, and at least one.
func NewLimiter(searches int) *Limiter {
	return &Limiter{running: make(chan struct{}, max(searches, 1))}
}

// Choose is [Choose] after waiting for a turn. The wait counts against the
// level's time, so in a crowd the computer thinks less and the queue stays
// short. Easy's glance and a forced action cost too little to wait.
func (l *Limiter) Choose(ctx context.Context, s games.State, options Options) (games.Action, error) {
	asked := time.Now()
	actions, err := choices(s, options.Level)
	if err != nil {
		return 0, err
	}
	if len(actions) > 1 && options.Level != Easy {
		leave, err := l.Wait(ctx)
		if err != nil {
			return 0, err
		}
		defer leave()
	}
	return choose(ctx, s, options, asked)
}

// Wait takes one turn for a run of small searches, made with [Choose] itself. Call leave after the last.
func (l *Limiter) Wait(ctx context.Context) (leave func(), err error) {
	select {
	case l.running <- struct{}{}:
		return func() { <-l.running }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
