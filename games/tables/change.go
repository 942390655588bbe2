package tables

import (
	"context"
	"database/sql"
	"errors"
)

// Opened is a table that has been read, to look at and then to change with no
// second reading. After a change or a refusal, it is the table as it now stands.
type Opened struct {
	*Table
	store *Store
}

// Open reads a table, as [Store.Get] does.
func (s *Store) Open(ctx context.Context, id string) (*Opened, error) {
	t, err := s.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	return &Opened{t, s}, nil
}

// with opens a table and acts on it.
func (s *Store) with(ctx context.Context, id string, act func(*Opened) error) (*Table, error) {
	o, err := s.Open(ctx, id)
	if err == nil {
		err = act(o)
	}
	if err != nil {
		return nil, err
	}
	return o.Table, nil
}

// errUnchanged is how an edit says that what it was asked for is already so.
var errUnchanged = errors.New("unchanged")

// change edits the table and stores it, together with any new table that the edit
// returns. If another change came first, the edit is judged again on that result.
func (o *Opened) change(ctx context.Context, edit func(*Table) (added *Table, err error)) error {
	for s := o.store; ; {
		added, err := edit(o.Table)
		if errors.Is(err, errUnchanged) {
			return nil
		} else if err != nil {
			return err
		}
		err = s.write(ctx, func(tx *sql.Tx) error {
			if err := s.update(tx, o.Table); err != nil || added == nil {
				return err
			}
			return insert(tx, added)
		})
		if err == nil {
			s.listeners.wake(o.ID)
		}
		if !errors.Is(err, errOvertaken) {
			return err
		}
		latest, err := s.Get(ctx, o.ID)
		if err != nil {
			return err
		}
		o.Table = latest
	}
}
