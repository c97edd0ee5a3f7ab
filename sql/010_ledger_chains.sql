-- An index of the ledger by account would cost each save, and each pruning, more pages.
-- Instead an account's entries form a chain, whose head is in the row that the same batch saves.
ALTER TABLE character ADD last_entry INTEGER;
-- The entry before this one in each account's chain. It may have been pruned.
ALTER TABLE ledger ADD giver_previous INTEGER;
ALTER TABLE ledger ADD taker_previous INTEGER;

CREATE TRIGGER ledger_chained AFTER INSERT ON ledger
BEGIN
    UPDATE ledger SET giver_previous = (SELECT last_entry FROM character WHERE account = new.giver),
                      taker_previous = (SELECT last_entry FROM character WHERE account = new.taker)
    WHERE id = new.id;
    UPDATE character SET last_entry = new.id WHERE account = new.giver;
    UPDATE character SET last_entry = new.id WHERE account = new.taker;
END;

-- Chains the entries that are already there, with an index that lasts only as long as that takes.
CREATE TEMP TABLE party (account INTEGER, entry INTEGER, PRIMARY KEY (account, entry)) WITHOUT ROWID;

INSERT INTO party
SELECT giver, id FROM ledger WHERE giver IS NOT NULL
UNION SELECT taker, id FROM ledger WHERE taker IS NOT NULL
ORDER BY 1, 2;

UPDATE ledger
SET giver_previous = (SELECT max(entry) FROM party WHERE account = giver AND entry < id),
    taker_previous = (SELECT max(entry) FROM party WHERE account = taker AND entry < id);
UPDATE character SET last_entry = (SELECT max(entry) FROM party WHERE account = character.account);

DROP TABLE party;
