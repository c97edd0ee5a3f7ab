-- Every movement of items or gold, in the order in which they were saved.
-- Rows come at one end and go at the other. An index would cost each save another page, so there is none.
CREATE TABLE ledger (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    time_ms INTEGER NOT NULL, -- since 1970
    zone    TEXT NOT NULL,
    cause   TEXT NOT NULL, -- a Receipt.Cause of server/protocol/client.proto, in lower case
    about   TEXT, -- the key of the monster, resource, recipe or shop
    item    TEXT NOT NULL, -- its key, or 'gold'
    count   INTEGER NOT NULL,
    -- Accounts, or NULL for the world. An entry outlives a deleted account, whose id is never reused.
    giver   INTEGER,
    taker   INTEGER
) STRICT;
