package statedb

import (
	"cmp"
	"context"
	"database/sql"
	"strings"
	"sync"
	"time"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/oai"
)

// Changes is the log of when published records changed and were deleted. It
// outlives the catalogue, so a rebuild changes no date.
type Changes struct {
	db        *sql.DB
	following sync.Mutex
}

// NewChanges gives the log that is kept in a state database.
func NewChanges(db *sql.DB) *Changes { return &Changes{db: db} }

const selectItems = `SELECT slug, changed_at, deleted, sets FROM changes `

// Item gives the latest change to one record, or catalogue.ErrNotFound.
func (c *Changes) Item(ctx context.Context, slug string) (oai.Item, error) {
	items, err := c.items(ctx, `WHERE slug = ?`, slug)
	if err != nil || len(items) == 0 {
		return oai.Item{}, cmp.Or(err, catalogue.ErrNotFound)
	}
	return items[0], nil
}

// Items gives the first of the selected changes.
func (c *Changes) Items(ctx context.Context, s oai.Selection, limit int) ([]oai.Item, error) {
	set := " " + s.Group
	if s.Group != "" && !strings.HasSuffix(s.Group, ":") {
		set += " "
	}
	return c.items(ctx, `WHERE (changed_at, slug) > (?, ?) AND changed_at <= ? AND instr(sets, ?)
		ORDER BY changed_at, slug LIMIT ?`, s.From.Unix(), s.After, s.Until.Unix(), set, limit)
}

func (c *Changes) items(ctx context.Context, condition string, args ...any) (items []oai.Item, err error) {
	rows, err := c.db.QueryContext(ctx, selectItems+condition, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var item oai.Item
		var changed int64
		var sets string
		if err := rows.Scan(&item.Slug, &changed, &item.Deleted, &sets); err != nil {
			return nil, err
		}
		item.Changed, item.Groups = time.Unix(changed, 0).UTC(), strings.Fields(sets)
		items = append(items, item)
	}
	return items, rows.Err()
}
