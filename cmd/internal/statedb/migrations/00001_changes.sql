-- +goose Up

-- When each record that was ever published last changed, or was withdrawn.
CREATE TABLE changes (
  slug        TEXT PRIMARY KEY,
  changed_at  INTEGER NOT NULL, -- Unix seconds
  deleted     INTEGER NOT NULL,
  fingerprint INTEGER NOT NULL,
  sets        TEXT NOT NULL     -- as " region:europe collection:race-games "
) WITHOUT ROWID;
CREATE INDEX changes_by_date ON changes (changed_at, slug);

-- The generation of the catalogue that the changes are up to date with.
CREATE TABLE changes_seen (generation INTEGER NOT NULL);
INSERT INTO changes_seen VALUES (0);
