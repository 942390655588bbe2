package tables

import (
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/games"
)

// tableEvents streams a table's version: at once, at each change, and at each
// heartbeat. The page fetches the board when it is behind, so a stream is the
// same for every viewer, and one that starts again has missed nothing.
func (s *Tables) tableEvents(c echo.Context) error {
	ctx, id, client := c.Request().Context(), request.Param(c, "id"), respond.Client(c)
	response := c.Response()
	pace := s.streams.open(s.Limits, client, id)
	if pace == nil {
		response.Header().Set("Retry-After", "10")
		return request.Refuse(http.StatusServiceUnavailable, "Too many tables are being followed live: the limit is %d pages, and %d from one address.",
			s.Limits.Streams, s.Limits.ClientStreams)
	}
	defer s.streams.close(client, id)
	changed, stop := s.Store.Listen(id)
	defer stop()
	t, err := s.Store.Watch(ctx, id)
	if err != nil {
		return err
	}
	watching := visitorAt(c, t).side == games.Nobody

	response.Header().Set("Content-Type", "text/event-stream")
	response.Header().Set("Cache-Control", "no-store, no-transform")
	response.Header().Set("X-Accel-Buffering", "no")
	control := http.NewResponseController(response.Writer)
	_ = control.SetReadDeadline(time.Time{}) // A writer without deadlines has none to outlive.
	beats := time.NewTicker(s.Limits.Heartbeat)
	defer beats.Stop()
	for sendVersion(response, control, t.Version) {
		select {
		case <-changed:
		case <-beats.C:
		case <-ctx.Done():
			return nil
		case <-s.closing:
			return nil
		}
		if watching {
			if err := pace.Wait(ctx); err != nil {
				return err
			}
		}
		if t, err = s.Store.Watch(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// sendVersion reports whether the client is still there and reading.
func sendVersion(response *echo.Response, control *http.ResponseController, version int) bool {
	_ = control.SetWriteDeadline(time.Now().Add(2 * usualLimits.Heartbeat))
	_, err := fmt.Fprintf(response, "data: %d\n\n", version)
	return err == nil && control.Flush() == nil
}
