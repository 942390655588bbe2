package store

import "time"

// pollEvery is how long Generation trusts its last answer. An update waits as
// long before it returns, so that by then every process will see it.
const pollEvery = 5 * time.Millisecond

var started = time.Now()

// Generation is a number that changes whenever the content does, whichever
// process changed it. It is cheap enough for every request, waits for no other,
// and is 0 only before the first update.
func (s *Store) Generation() uint64 {
	if time.Since(started)-time.Duration(s.polledAt.Load()) >= pollEvery && s.polling.TryLock() {
		defer s.polling.Unlock()
		s.poll()
	}
	return s.generation.Load()
}

// poll lets the last answer stand if it fails: queries will report why.
func (s *Store) poll() {
	db, now := s.db.Load(), time.Since(started)
	var generation uint64
	err := db.knownFault()
	if err == nil {
		err = db.poller.QueryRow(selectFact, "generation").Scan(&generation)
	}
	if err == nil {
		s.generation.Store(generation)
	} else if db.fault.Load() == nil && s.isFaulty(db, err) {
		s.repair()
	}
	s.polledAt.Store(int64(now))
}
