package tables

import (
	"math"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
)

// Limits keep one client from taking the server.
type Limits struct {
	// A client may make TablesAtOnce tables, and then one in each TableInterval.
	TablesAtOnce  int
	TableInterval time.Duration
	// Streams bounds the pages that follow tables live, and ClientStreams those of one client.
	Streams, ClientStreams int
	// Heartbeat is the longest silence of a stream. The page takes two missed ones for a lost connection.
	Heartbeat time.Duration
}

var usualLimits = Limits{
	TablesAtOnce: 120, TableInterval: 5 * time.Second, // A few classrooms behind one address can start together.
	Streams: 10_000, ClientStreams: 2_500,
	Heartbeat: 20 * time.Second, // Proxies drop a connection after a silent minute.
}

const mostMakers = 20_000

// makers holds each client's allowance of new tables. It forgets some, to stay small.
type makers = otter.Cache[netip.Addr, *rate.Limiter]

func newMakers() *makers {
	return otter.Must(&otter.Options[netip.Addr, *rate.Limiter]{MaximumSize: mostMakers})
}

// admitMaker counts a table against the client, or else says how long until it can.
func (s *Tables) admitMaker(c echo.Context) error {
	limits, now := s.Limits, s.Store.Now()
	allowance, _ := s.makers.SetIfAbsent(respond.Client(c), rate.NewLimiter(rate.Every(limits.TableInterval), limits.TablesAtOnce))
	if allowance.AllowN(now, 1) {
		return nil
	}
	seconds := int(math.Ceil((1 - allowance.TokensAt(now)) * limits.TableInterval.Seconds()))
	c.Response().Header().Set("Retry-After", strconv.Itoa(seconds))
	return request.Refuse(http.StatusTooManyRequests, "Too many tables have been made from your address: the limit is %d at once, "+
		"then one every %.0f seconds. Try again in %d s.", limits.TablesAtOnce, limits.TableInterval.Seconds(), seconds)
}
