package remote

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

var errSilent = errors.New("the server was silent")

// silenceTransport gives up on a server that sends nothing for a while. The
// time-outs of net/http would cut off a large file that is still arriving.
type silenceTransport struct {
	next    http.RoundTripper
	timeout time.Duration
}

func (t silenceTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	body := &watchedBody{ctx: ctx, cancel: cancel, timeout: t.timeout, timer: time.AfterFunc(t.timeout, func() { cancel(errSilent) })}
	response, err := t.next.RoundTrip(request.WithContext(ctx))
	if err != nil {
		defer body.stop()
		return nil, body.cause(err)
	}
	body.ReadCloser, response.Body = response.Body, body
	return response, nil
}

type watchedBody struct {
	io.ReadCloser
	ctx     context.Context
	cancel  context.CancelCauseFunc
	timer   *time.Timer
	timeout time.Duration
}

func (b *watchedBody) Read(p []byte) (int, error) {
	b.timer.Reset(b.timeout)
	n, err := b.ReadCloser.Read(p)
	return n, b.cause(err)
}

func (b *watchedBody) Close() error {
	defer b.stop()
	return b.ReadCloser.Close()
}

func (b *watchedBody) stop() {
	b.timer.Stop()
	b.cancel(nil)
}

func (b *watchedBody) cause(err error) error {
	if err != nil && b.ctx.Err() != nil {
		return context.Cause(b.ctx)
	}
	return err
}
