package tables

import (
	"context"
	"crypto/rand"
	"math/big"
	"strings"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
)

// Throw is the action that asks the table to throw.
const Throw = "throw"

// Admits returns why a token may not act on the position after at actions, or nil if it may.
func (t *Table) Admits(token string, at int) error {
	switch side := t.Seat(token); {
	case side == games.Nobody:
		return ErrNoSeat
	// Before the turn: the second of two like actions is late, whoever's turn it has become.
	case at != t.Match.Len():
		return ErrStale
	case t.Turn() == games.Nobody:
		return ErrOver
	case t.Turn() != side:
		return ErrNotYourTurn
	}
	return nil
}

// Play plays an action in the game's notation, or [Throw], on the position after
// at actions. Of several sent for one position, exactly one is played.
func (s *Store) Play(ctx context.Context, id, token string, at int, action string) (*Table, error) {
	return s.with(ctx, id, func(o *Opened) error { return o.Play(ctx, token, at, action) })
}

// Play is [Store.Play] at this table.
func (o *Opened) Play(ctx context.Context, token string, at int, action string) error {
	return o.change(ctx, func(t *Table) (*Table, error) {
		if err := t.Admits(token, at); err != nil {
			return nil, err
		}
		return nil, play(t.Match, action)
	})
}

func play(m *match.Match, action string) error {
	switch {
	case strings.TrimSpace(action) == Throw:
		_, err := m.Throw(secureRandom{})
		return err
	case m.State().Chance():
		return &match.IllegalError{Action: action, Place: m.Len() + 1, Reason: "A throw comes first, and it is thrown, not chosen"}
	}
	return m.Play(action)
}

// Resign gives the game to the other side, whoever's turn it is.
func (s *Store) Resign(ctx context.Context, id, token string) (*Table, error) {
	return s.with(ctx, id, func(o *Opened) error { return o.Resign(ctx, token) })
}

// Resign is [Store.Resign] at this table.
func (o *Opened) Resign(ctx context.Context, token string) error {
	return o.change(ctx, func(t *Table) (*Table, error) {
		switch side := t.Seat(token); {
		case side == games.Nobody:
			return nil, ErrNoSeat
		case side == t.Resigned:
			return nil, errUnchanged
		case t.Turn() == games.Nobody:
			return nil, ErrOver
		case t.Free() != games.Nobody:
			return nil, ErrAlone
		}
		t.Resigned = t.Seat(token)
		return nil, nil
	})
}

type secureRandom struct{}

func (secureRandom) IntN(n int) int {
	lot, _ := rand.Int(rand.Reader, big.NewInt(int64(n))) // This reader never fails.
	return int(lot.Int64())
}
