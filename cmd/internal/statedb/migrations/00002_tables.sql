-- +goose Up

-- Games between friends. A table is one row, so each change to it is one write.
CREATE TABLE tables (
  id          TEXT PRIMARY KEY,
  game        TEXT NOT NULL,
  variant     TEXT NOT NULL,
  teams       TEXT NOT NULL,    -- as "3v2"
  revision    INTEGER NOT NULL, -- of the game's rules when the table was made
  first_seat  BLOB,             -- the SHA-256 of its token; NULL while it is free
  second_seat BLOB,
  resigned    INTEGER NOT NULL, -- the side that did, or 0
  previous    TEXT NOT NULL,    -- the table that this is a rematch of, or ''
  rematch     TEXT NOT NULL,    -- the table that follows this one, or ''
  version     INTEGER NOT NULL, -- counts every change
  changed_at  INTEGER NOT NULL, -- Unix seconds
  moves       TEXT NOT NULL     -- in the game's notation, as "c3,d3"
) STRICT;
CREATE INDEX tables_by_date ON tables (changed_at);
