-- Only the zone that opened last, and so holds the epoch, may save; and only its next batch.
CREATE TABLE zone (
    key      TEXT PRIMARY KEY,
    epoch    INTEGER NOT NULL,
    sequence INTEGER NOT NULL
) STRICT;

-- A row appears when its account first enters the world.
CREATE TABLE character (
    account   INTEGER PRIMARY KEY REFERENCES account ON DELETE CASCADE,
    owner     TEXT REFERENCES zone, -- the running zone that holds it, if any
    zone      TEXT NOT NULL DEFAULT '', -- where it is, or is going
    safe_zone TEXT NOT NULL DEFAULT '',
    state     BLOB NOT NULL DEFAULT x'' -- SavedCharacter, of server/protocol/save.proto
) STRICT;

CREATE INDEX character_by_owner ON character (owner) WHERE owner IS NOT NULL;
