// Package tables keeps games between friends in a database. It knows no single
// game: a table is a setup, a list of actions and two seats.
package tables

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"strings"
	"time"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
)

// Lifetime is how long a table is kept after its last change.
const Lifetime = 90 * 24 * time.Hour

// Table is a table as it stood at one moment. It is the caller's own copy.
type Table struct {
	ID    string
	Match *match.Match
	// Resigned is the side that gave up, if one did.
	Resigned games.Player
	// Previous and Rematch are the ids of the tables before and after this one, or empty.
	Previous, Rematch string
	// Version goes up with every change: an action, a join, a resignation, a rematch.
	Version int
	Changed time.Time

	seats [2][]byte // the hashes of their tokens; nil while free
}

func newTable(id string, m *match.Match, now time.Time) *Table {
	return &Table{ID: id, Match: m, Version: 1, Changed: now}
}

// idFrom keeps 80 bits: whoever knows an id may watch, and take a free seat.
func idFrom(random string) string { return strings.ToLower(random[:16]) }

// NextID is the id that the table's rematch has, or will have. It is known
// beforehand, so that a browser can be given its seat there too.
func (t *Table) NextID() string {
	return cmp.Or(t.Rematch, idFrom(base32.StdEncoding.EncodeToString(hash("after "+t.ID))))
}

// Seat returns the side that a token plays, or Nobody.
func (t *Table) Seat(token string) games.Player {
	given := hash(token)
	for i, held := range t.seats {
		if subtle.ConstantTimeCompare(given, held) == 1 {
			return games.Player(i + 1)
		}
	}
	return games.Nobody
}

// Free returns the side whose seat nobody has taken, or Nobody.
func (t *Table) Free() games.Player {
	for i, held := range t.seats {
		if held == nil {
			return games.Player(i + 1)
		}
	}
	return games.Nobody
}

// Outcome says how the game ended, by its rules or by a resignation, if it has.
func (t *Table) Outcome() (outcome games.Outcome, over bool) {
	if t.Resigned != games.Nobody {
		return games.Outcome{Winner: t.Resigned.Rival(), Reason: "The game was resigned"}, true
	}
	return t.Match.State().Outcome(), t.Match.Over()
}

// Turn returns the side to act, or Nobody once the game has ended either way.
func (t *Table) Turn() games.Player {
	if t.Resigned != games.Nobody {
		return games.Nobody
	}
	return t.Match.State().Player()
}

// hash needs no salt or stretching, for a token has 128 random bits.
func hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// NewTicket returns a secret for [Store.Join].
func NewTicket() string { return rand.Text() }

const tokenLength = 26 // as rand.Text writes

func tokenFor(id, ticket string) string {
	return base32.StdEncoding.EncodeToString(hash(id + " " + ticket))[:tokenLength]
}
