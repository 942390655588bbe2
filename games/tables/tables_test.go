package tables_test

import (
	"database/sql"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	_ "modernc.org/sqlite"

	"example.org/atlas/games"
	"example.org/atlas/games/all"
	"example.org/atlas/games/match"
	"example.org/atlas/games/tables"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got the error %v, want %v", err, want)
	}
}

// room is a store on a real database with the server's own schema.
type room struct {
	*tables.Store
	t  *testing.T
	db *sql.DB
}

func newRoom(t *testing.T) room {
	t.Helper()
	schema, err := os.ReadFile("../../cmd/internal/statedb/migrations/00002_tables.sql")
	check(t, err)
	const settings = "?_txlock=immediate&_pragma=busy_timeout(30000)&_pragma=journal_mode(wal)&_pragma=synchronous(off)"
	db, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "state.db")+settings)
	check(t, err)
	t.Cleanup(func() { _ = db.Close() })
	_, err = db.Exec(string(schema))
	check(t, err)
	return room{tables.NewStore(db, all.Games()), t, db}
}

func (r room) create(gameID string, seated ...games.Player) (id string, tokens []string) {
	r.t.Helper()
	game, _ := all.Games().Find(gameID)
	setup, err := game.Setup("", "")
	check(r.t, err)
	table, tokens, err := r.Create(r.t.Context(), game, setup, seated...)
	check(r.t, err)
	return table.ID, tokens
}

func (r room) get(id string) *tables.Table {
	r.t.Helper()
	table, err := r.Get(r.t.Context(), id)
	check(r.t, err)
	return table
}

// atOnce runs the attempts together, half of them through a second store, as another process would.
func (r room) atOnce(attempts int, attempt func(s *tables.Store, i int) error) (succeeded []int, failures []error) {
	stores := []*tables.Store{r.Store, tables.NewStore(r.db, all.Games())}
	results, start := make([]error, attempts), make(chan struct{})
	var running sync.WaitGroup
	for i := range attempts {
		running.Go(func() {
			<-start
			results[i] = attempt(stores[i%2], i)
		})
	}
	close(start)
	running.Wait()
	for i, err := range results {
		if err == nil {
			succeeded = append(succeeded, i)
		} else {
			failures = append(failures, err)
		}
	}
	return succeeded, failures
}

func TestOfActionsSentAtOnceExactlyOneIsPlayed(t *testing.T) {
	r := newRoom(t)
	for _, game := range []string{"dara", "ur"} {
		id, tokens := r.create(game, games.First, games.Second)
		for at := range 20 {
			before := r.get(id)
			legal, answers := before.Match.Legal(), make([]*tables.Table, 8)
			if before.Match.State().Chance() {
				legal = []string{tables.Throw}
			}
			played, failures := r.atOnce(len(answers), func(s *tables.Store, i int) (err error) {
				answers[i], err = s.Play(t.Context(), id, tokens[before.Turn()-1], at, legal[i%len(legal)])
				return err
			})
			if after := r.get(id).Match; len(played) != 1 || after.Len() != at+1 || after.String() != answers[played[0]].Match.String() {
				t.Fatalf("%s: %d were acknowledged at %d, and the table has %s", game, len(played), at, after)
			}
			for _, err := range failures {
				expectError(t, err, tables.ErrStale)
			}
		}
	}
}

func TestOneOfThoseWhoJoinAtOnceSitsAndMayAskAgain(t *testing.T) {
	r := newRoom(t)
	id, maker := r.create("dara", games.Second)
	tickets, tokens := make([]string, 8), make([]string, 8)
	seated, failures := r.atOnce(len(tickets), func(s *tables.Store, i int) (err error) {
		tickets[i] = tables.NewTicket()
		tokens[i], err = s.Join(t.Context(), id, tickets[i])
		return err
	})
	if len(seated) != 1 {
		t.Fatalf("%d joined", len(seated))
	}
	for _, err := range failures {
		expectError(t, err, tables.ErrFull)
	}
	again, err := r.Join(t.Context(), id, tickets[seated[0]])
	check(t, err)
	table := r.get(id)
	if again != tokens[seated[0]] || table.Seat(again) != games.First || table.Seat(maker[0]) != games.Second || table.Version != 2 {
		t.Errorf("asked again, the ticket got side %d at version %d", table.Seat(again), table.Version)
	}
}

func TestAWeakTicketGivesNoGuessableSeat(t *testing.T) {
	r := newRoom(t)
	id, _ := r.create("dara", games.First)
	if r.get(id).Seat("") != games.Nobody {
		t.Error("no token at all has the free seat")
	}
	_, err := r.Join(t.Context(), id, "")
	check(t, err)
	_, err = r.Join(t.Context(), id, "")
	expectError(t, err, tables.ErrFull)
}

func TestNoTokenIsStored(t *testing.T) {
	r := newRoom(t)
	id, tokens := r.create("dara", games.First)
	ticket := tables.NewTicket()
	joined, err := r.Join(t.Context(), id, ticket)
	check(t, err)
	path := filepath.Join(t.TempDir(), "copy.db")
	_, err = r.db.Exec(`VACUUM INTO ?`, path)
	check(t, err)
	file, err := os.ReadFile(path)
	check(t, err)
	for text, stored := range map[string]bool{id: true, tokens[0]: false, joined: false, ticket: false} {
		if strings.Contains(string(file), text) != stored {
			t.Errorf("%s: stored is not %v", text, stored)
		}
	}
}

func TestThrowsFollowTheirWeights(t *testing.T) {
	const throws = 1600
	r := newRoom(t)
	id, tokens := r.create("ur", games.First, games.Second)
	state, seen := r.get(id).Match.State(), map[games.Action]float64{}
	for range throws {
		table, err := r.Play(t.Context(), id, tokens[0], 0, tables.Throw)
		check(t, err)
		seen[table.Match.Actions()[0]]++
		_, err = r.db.Exec(`UPDATE tables SET moves = ''`)
		check(t, err)
	}
	total := 0
	for _, throw := range state.Actions(nil) {
		total += state.Weight(throw)
	}
	for _, throw := range state.Actions(nil) {
		// The source cannot be seeded. Seven deviations fail less than one run in a billion, and even odds every time.
		odds := float64(state.Weight(throw)) / float64(total)
		if want := throws * odds; math.Abs(seen[throw]-want) > 7*math.Sqrt(want*(1-odds)) {
			t.Errorf("throw %d came %.0f times, not about %.0f", throw, seen[throw], want)
		}
	}
}

func TestResigningAndTheRematch(t *testing.T) {
	r, ctx := newRoom(t), t.Context()
	dadu, _ := all.Games().Find("dadu")
	setup, err := dadu.Setup(dadu.Variants[1].ID, "3v2")
	check(t, err)
	made, tokens, err := r.Create(ctx, dadu, setup, games.First)
	check(t, err)
	_, err = r.Resign(ctx, made.ID, tokens[0])
	expectError(t, err, tables.ErrAlone)
	second, err := r.Join(ctx, made.ID, "")
	check(t, err)
	_, err = r.Rematch(ctx, made.ID, second)
	expectError(t, err, tables.ErrUnderWay)
	_, err = r.Resign(ctx, made.ID, "a watcher")
	expectError(t, err, tables.ErrNoSeat)

	for range 2 {
		_, err = r.Resign(ctx, made.ID, second)
		check(t, err)
	}
	if outcome, over := r.get(made.ID).Outcome(); !over || outcome.Winner != games.First {
		t.Errorf("the outcome is %+v", outcome)
	}
	_, err = r.Resign(ctx, made.ID, tokens[0])
	expectError(t, err, tables.ErrOver)
	_, err = r.Play(ctx, made.ID, tokens[0], 0, tables.Throw)
	expectError(t, err, tables.ErrOver)
	_, err = r.Rematch(ctx, made.ID, "a watcher")
	expectError(t, err, tables.ErrNoSeat)

	ids := make([]string, 6)
	_, failures := r.atOnce(len(ids), func(s *tables.Store, i int) (err error) {
		ids[i], err = s.Rematch(ctx, made.ID, []string{tokens[0], second}[i/3])
		return err
	})
	check(t, errors.Join(failures...))
	var count int
	check(t, r.db.QueryRow(`SELECT count(*) FROM tables`).Scan(&count))
	if ids = slices.Compact(ids); len(ids) != 1 || count != 2 {
		t.Fatalf("the rematches are %q, of %d tables", ids, count)
	}
	next := r.get(ids[0])
	if next.Seat(second) != games.First || next.Seat(tokens[0]) != games.Second || next.Match.Setup() != setup || next.Previous != made.ID || next.Turn() != games.First {
		t.Errorf("the rematch is %+v", next)
	}
}

func TestATableLastsNinetyDaysFromItsLastMove(t *testing.T) {
	r, now := newRoom(t), time.Unix(1_800_000_000, 0)
	r.Now = func() time.Time { return now }
	idle, idleTokens := r.create("dara", games.First)
	busy, tokens := r.create("dara", games.First)
	now = now.Add(90*24*time.Hour - time.Second)
	r.get(idle)
	_, err := r.Play(t.Context(), busy, tokens[0], 0, "c3")
	check(t, err)

	now = now.Add(time.Second)
	_, err = r.Play(t.Context(), idle, idleTokens[0], 0, "c3")
	expectError(t, err, tables.ErrNotFound)
	_, err = r.Version(t.Context(), idle)
	expectError(t, err, tables.ErrNotFound)
	if removed, err := r.RemoveIdle(t.Context()); removed != 1 || err != nil || r.get(busy).Match.Len() != 1 {
		t.Errorf("removed %d: %v", removed, err)
	}
}

func TestATableOfOtherRulesIsNeverMisread(t *testing.T) {
	r := newRoom(t)
	id, tokens := r.create("dara", games.First, games.Second)
	_, err := r.Play(t.Context(), id, tokens[0], 0, "c3")
	check(t, err)
	revised := *r.get(id).Match.Game()
	revised.Revision++
	for _, list := range []games.List{{&revised}, nil} {
		_, err := tables.NewStore(r.db, list).Play(t.Context(), id, tokens[1], 1, "d3")
		if outdated, ok := errors.AsType[*tables.OutdatedError](err); !ok || outdated.Moves != "c3" {
			t.Errorf("got %v", err)
		}
	}
	_, err = r.db.Exec(`UPDATE tables SET moves = 'c3,c3'`)
	check(t, err)
	_, err = r.Get(t.Context(), id)
	if _, blamed := errors.AsType[*match.IllegalError](err); err == nil || blamed {
		t.Errorf("a spoiled list gave %v", err)
	}
}

// endless is Dara in which nothing ever changes.
type endless struct{ games.State }

func (endless) Apply(games.Action) {}

func TestATableStopsAtTheLimitAndCanStillBeResigned(t *testing.T) {
	r := newRoom(t)
	id, tokens := r.create("dara", games.First, games.Second)
	dara := r.get(id).Match.Game()
	game := *dara
	game.Start = func(setup games.Setup) games.State { return endless{dara.Start(setup)} }
	store := tables.NewStore(r.db, games.List{&game})
	_, err := r.db.Exec(`UPDATE tables SET moves = ?`, strings.Repeat("c3,", match.Limit-1))
	check(t, err)
	_, err = store.Play(t.Context(), id, tokens[0], match.Limit-1, "c3")
	check(t, err)
	_, err = store.Play(t.Context(), id, tokens[0], match.Limit, "c3")
	expectError(t, err, match.ErrTooLong)
	_, err = store.Resign(t.Context(), id, tokens[0])
	check(t, err)
}

func TestListenersHearOfCommittedChangesOnly(t *testing.T) {
	r := newRoom(t)
	id, tokens := r.create("dara", games.First, games.Second)
	changed, stop := r.Listen(id)
	other, stopOther := r.Listen("another")
	defer stopOther()
	_, err := r.db.Exec(`CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT raise(ABORT, 'the disk is full'); END`)
	check(t, err)
	if _, err = r.Play(t.Context(), id, tokens[0], 0, "c3"); err == nil || len(changed) != 0 {
		t.Fatalf("a write that failed gave %v, and woke %d", err, len(changed))
	}
	_, err = r.db.Exec(`DROP TRIGGER full`)
	check(t, err)
	for at, action := range []string{"c3", "d3"} { // The second must not wait for the listener.
		_, err = r.Play(t.Context(), id, tokens[at], at, action)
		check(t, err)
	}
	if len(changed) != 1 || len(other) != 0 {
		t.Fatalf("woke %d here and %d elsewhere", len(changed), len(other))
	}
	<-changed
	stop()
	_, err = r.Resign(t.Context(), id, tokens[0])
	if err != nil || len(changed) != 0 {
		t.Errorf("after stop: %v, woke %d", err, len(changed))
	}
}
