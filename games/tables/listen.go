package tables

import (
	"context"
	"sync"
	"time"
)

// listeners are those who wait for changes, by the id of their table.
type listeners struct {
	mu      sync.Mutex
	byTable map[string]*audience
}

// audience is all who listen to one table, and the reading of it that they share.
type audience struct {
	bells map[chan struct{}]bool

	reading sync.Mutex
	table   *Table // nil after a change
	readAt  time.Time
}

// Listen returns a channel that receives after each change that this store
// commits to a table. Changes that come faster than they are received count as
// one, so a slow listener holds up nobody. Call stop when done.
func (s *Store) Listen(id string) (changed <-chan struct{}, stop func()) {
	l, bell := &s.listeners, make(chan struct{}, 1)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byTable[id] == nil {
		l.byTable[id] = &audience{bells: map[chan struct{}]bool{}}
	}
	a := l.byTable[id]
	a.bells[bell] = true
	return bell, sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if delete(a.bells, bell); len(a.bells) == 0 {
			delete(l.byTable, id)
		}
	})
}

// Watch is Get for those who only look. While a table has listeners, it is read
// once for each change and shared, so the caller must not change it or its match.
func (s *Store) Watch(ctx context.Context, id string) (*Table, error) {
	// What this store did not do, such as expiry, is seen after this long.
	const trusted = time.Second
	a := s.listeners.of(id)
	if a == nil {
		return s.Get(ctx, id)
	}
	a.reading.Lock()
	defer a.reading.Unlock()
	if a.table == nil || time.Since(a.readAt) > trusted {
		t, err := s.Get(ctx, id)
		if err != nil {
			return nil, err
		}
		a.table, a.readAt = t, time.Now()
	}
	return a.table, nil
}

func (l *listeners) of(id string) *audience {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byTable[id]
}

func (l *listeners) wake(id string) {
	a := l.of(id)
	if a == nil {
		return
	}
	a.reading.Lock()
	a.table = nil
	a.reading.Unlock()

	l.mu.Lock()
	defer l.mu.Unlock()
	for bell := range a.bells {
		select {
		case bell <- struct{}{}:
		default:
		}
	}
}
