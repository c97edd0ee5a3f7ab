-- Every movement of items or gold, in the order in which they were saved.
-- Rows come at one end and go at the other. An index would cost each save, and each pruning, more pages, so there is none.
-- Instead an account's entries form a chain, whose head is in the row that the same batch saves.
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
    taker   INTEGER,
    -- The entry before this one in each account's chain. It may have been pruned.
    giver_previous INTEGER,
    taker_previous INTEGER
) STRICT;

ALTER TABLE character ADD last_entry INTEGER;

CREATE TRIGGER ledger_chained AFTER INSERT ON ledger
BEGIN
    UPDATE ledger SET giver_previous = (SELECT last_entry FROM character WHERE account = new.giver),
                      taker_previous = (SELECT last_entry FROM character WHERE account = new.taker)
    WHERE id = new.id;
    UPDATE character SET last_entry = new.id WHERE account = new.giver;
    UPDATE character SET last_entry = new.id WHERE account = new.taker;
END;
