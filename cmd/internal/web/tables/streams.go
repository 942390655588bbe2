package tables

import (
	"net/netip"
	"sync"

	"golang.org/x/time/rate"
)

// Each watcher who hears of a move fetches the board. A crowd is told at this
// pace, so that its requests come as a trickle that others' can pass.
const (
	watchersPerSecond = 1500
	watchersAtOnce    = 10
)

// streams counts the open streams of events: in all, for each client and at each table.
type streams struct {
	mu       sync.Mutex
	total    int
	byClient map[netip.Addr]int
	byTable  map[string]*crowd
}

type crowd struct {
	size int
	pace *rate.Limiter
}

func newStreams() *streams {
	return &streams{byClient: map[netip.Addr]int{}, byTable: map[string]*crowd{}}
}

// open gives the pace at which the table's watchers are told, or nil if there is no room. Otherwise the caller must close.
func (s *streams) open(limits Limits, client netip.Addr, table string) *rate.Limiter {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.total >= limits.Streams || s.byClient[client] >= limits.ClientStreams {
		return nil
	}
	if s.byTable[table] == nil {
		s.byTable[table] = &crowd{pace: rate.NewLimiter(watchersPerSecond, watchersAtOnce)}
	}
	s.total++
	s.byClient[client]++
	s.byTable[table].size++
	return s.byTable[table].pace
}

func (s *streams) close(client netip.Addr, table string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.total--
	if s.byClient[client]--; s.byClient[client] == 0 {
		delete(s.byClient, client)
	}
	if s.byTable[table].size--; s.byTable[table].size == 0 {
		delete(s.byTable, table)
	}
}
