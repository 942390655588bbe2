package pictures

import (
	"context"
	"runtime"
)

// resizeQueues let one small picture, one photograph and one larger picture be resized at
// a time. So memory is bounded, and none waits for a picture of a larger kind.
type resizeQueues struct{ small, photograph, large chan struct{} }

func newResizeQueues() resizeQueues {
	return resizeQueues{make(chan struct{}, 1), make(chan struct{}, 1), make(chan struct{}, 1)}
}

func (q resizeQueues) of(o *original) chan struct{} {
	switch pixels, bytes := o.config.Width*o.config.Height, o.size; {
	case pixels <= 4_000_000 && bytes <= 4<<20:
		return q.small
	case pixels <= 25_000_000 && bytes <= 16<<20:
		return q.photograph
	}
	return q.large
}

// wait returns when it is the picture's turn, which lasts until done is called.
func (q resizeQueues) wait(ctx context.Context, o *original) (done func(), err error) {
	queue := q.of(o)
	select {
	case queue <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	return func() {
		if queue == q.large {
			runtime.GC() // or the next one's pixels would lie beside these
		}
		<-queue
	}, nil
}
