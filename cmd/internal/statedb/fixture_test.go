package statedb_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"example.org/atlas/catalogue/oai"
	"example.org/atlas/cmd/internal/statedb"
	"example.org/atlas/games"
	"example.org/atlas/games/all"
	"example.org/atlas/games/tables"
)

// storedTable is a table as its players knew it, with their tokens.
type storedTable struct {
	ID, Game, Variant, Teams, Moves, Rematch string
	Seats                                    [2]string // empty for a free seat
	Turn, Winner, Resigned                   games.Player
}

// The server wrote testdata/format-2.db, in the first format to be released. Never write it again:
// if this test fails, people's games would be lost, and what is missing is a migration.
func TestTheFirstReleasedFormatOpensWhole(t *testing.T) {
	written := time.Date(2026, time.December, 25, 15, 2, 0, 0, time.UTC)
	file, err := os.ReadFile("testdata/format-2.db")
	check(t, err)
	path := filepath.Join(t.TempDir(), statedb.FileName)
	check(t, os.WriteFile(path, file, 0o644))
	db := open(t, path)

	changes, err := statedb.NewChanges(db).Items(t.Context(), oai.Selection{Until: written.Add(time.Hour)}, 10)
	check(t, err)
	got := ""
	for _, item := range changes {
		got += fmt.Sprintln(item.Slug, item.Changed.Sub(written), item.Deleted, item.Groups)
	}
	if want := "dadu 0s false [region:south-asia country:IN]\ndara 0s false [region:africa-sahel-west-central country:NG]\n" +
		"withdrawn 2s true [region:europe country:FR]\n"; got != want {
		t.Errorf("the changes are\n%s", got)
	}

	var known []storedTable
	file, err = os.ReadFile("testdata/format-2.json")
	check(t, err)
	check(t, json.Unmarshal(file, &known))
	if count := answer(t, db, `SELECT count(*) FROM tables`); count != strconv.Itoa(len(known)) {
		t.Errorf("it has %s tables, not %d", count, len(known))
	}
	store := tables.NewStore(db, all.Games())
	store.Now = func() time.Time { return written.Add(time.Hour) }
	for _, want := range known {
		table, err := store.Get(t.Context(), want.ID)
		check(t, err)
		if got := asKnown(table, want.Seats); got != want || table.Changed.Sub(written).Abs() > time.Minute {
			t.Errorf("changed %v:\n got %+v\nwant %+v", table.Changed, got, want)
		}
		check(t, playOn(t, store, table, want.Seats))
	}
}

// asKnown seats the tokens where the table says that they sit.
func asKnown(t *tables.Table, tokens [2]string) storedTable {
	outcome, _ := t.Outcome()
	setup := t.Match.Setup()
	known := storedTable{
		ID: t.ID, Game: t.Match.Game().ID, Variant: setup.Variant, Teams: setup.Teams.String(), Moves: t.Match.String(),
		Rematch: t.Rematch, Turn: t.Turn(), Winner: outcome.Winner, Resigned: t.Resigned,
	}
	for _, token := range tokens {
		if side := t.Seat(token); side != games.Nobody {
			known.Seats[side-1] = token
		}
	}
	return known
}

func playOn(t *testing.T, store *tables.Store, table *tables.Table, tokens [2]string) (err error) {
	switch turn := table.Turn(); {
	case table.Free() != games.Nobody:
		_, err = store.Join(t.Context(), table.ID, tables.NewTicket())
	case turn == games.Nobody:
		_, err = store.Rematch(t.Context(), table.ID, tokens[0])
	case table.Match.State().Chance():
		_, err = store.Play(t.Context(), table.ID, tokens[turn-1], table.Match.Len(), tables.Throw)
	default:
		_, err = store.Play(t.Context(), table.ID, tokens[turn-1], table.Match.Len(), table.Match.Legal()[0])
	}
	return err
}
