package tables

import (
	"context"
	"crypto/rand"
	"database/sql"

	"example.org/atlas/games"
	"example.org/atlas/games/match"
)

// Create makes a table, with a token for each of the seated sides. The tokens
// are given only this once. Any other seat is free for [Store.Join].
func (s *Store) Create(ctx context.Context, game *games.Game, setup games.Setup, seated ...games.Player) (*Table, []string, error) {
	m, err := match.New(game, setup.Variant, setup.Teams.String())
	if err != nil {
		return nil, nil, err
	}
	t, tokens := newTable(idFrom(rand.Text()), m, s.Now()), make([]string, len(seated))
	for i, side := range seated {
		tokens[i] = rand.Text()
		t.seats[side-1] = hash(tokens[i])
	}
	if err := s.write(ctx, func(tx *sql.Tx) error { return insert(tx, t) }); err != nil {
		return nil, nil, err
	}
	return t, tokens, nil
}

// Join takes the free seat and returns its token. The same ticket, from
// [NewTicket], gets the same token again, so a double click or an answer that
// never arrived loses nobody the seat. Anything shorter than a ticket counts as a new one.
func (s *Store) Join(ctx context.Context, id, ticket string) (token string, err error) {
	_, err = s.with(ctx, id, func(o *Opened) error {
		token, err = o.Join(ctx, ticket)
		return err
	})
	return token, err
}

// Join is [Store.Join] at this table.
func (o *Opened) Join(ctx context.Context, ticket string) (token string, err error) {
	if len(ticket) < tokenLength {
		ticket = NewTicket()
	}
	token = tokenFor(o.ID, ticket)
	err = o.change(ctx, func(t *Table) (*Table, error) {
		switch {
		case t.Seat(token) != games.Nobody:
			return nil, errUnchanged
		case t.Free() == games.Nobody:
			return nil, ErrFull
		}
		t.seats[t.Free()-1] = hash(token)
		return nil, nil
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

// Rematch returns the id of the table that follows a finished one, and makes it
// if there is none yet. The same tokens sit there, each on the other side.
func (s *Store) Rematch(ctx context.Context, id, token string) (string, error) {
	t, err := s.with(ctx, id, func(o *Opened) error { return o.MakeRematch(ctx, token) })
	if err != nil {
		return "", err
	}
	return t.Rematch, nil
}

// MakeRematch is [Store.Rematch] at this table, whose Rematch is then set.
func (o *Opened) MakeRematch(ctx context.Context, token string) error {
	return o.change(ctx, func(t *Table) (*Table, error) {
		switch {
		case t.Seat(token) == games.Nobody:
			return nil, ErrNoSeat
		case t.Turn() != games.Nobody:
			return nil, ErrUnderWay
		case t.Rematch != "":
			return nil, errUnchanged
		}
		next := newTable(t.NextID(), t.Match.At(0), o.store.Now())
		next.seats = [2][]byte{t.seats[1], t.seats[0]}
		next.Previous, t.Rematch = t.ID, next.ID
		return next, nil
	})
}
