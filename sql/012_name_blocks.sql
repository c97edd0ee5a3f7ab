-- A search for part of a name spends its time on going from row to row. Here the shapes of 64 accounts
-- share a row, and it looks at the accounts only of a block that holds the part.
-- Unlike a full-text index, this finds parts of any length, and keeps nothing of a deleted name.
CREATE TABLE name_block (
    first  INTEGER PRIMARY KEY, -- id
    last   INTEGER NOT NULL,
    shapes TEXT
) STRICT;

-- Inserting an account here writes its block afresh.
CREATE VIEW name_changed (account) AS SELECT NULL;

CREATE TRIGGER name_block_written INSTEAD OF INSERT ON name_changed
BEGIN
    INSERT INTO name_block
    SELECT new.account & ~63, new.account | 63,
           group_concat(folded_shape || iif(written_shape != folded_shape, '/' || written_shape, ''), '/')
    FROM account INDEXED BY account_shapes WHERE id BETWEEN new.account & ~63 AND new.account | 63
    ON CONFLICT DO UPDATE SET shapes = excluded.shapes;
END;

CREATE TRIGGER name_added AFTER INSERT ON account
BEGIN INSERT INTO name_changed VALUES (new.id); END;

CREATE TRIGGER name_replaced AFTER UPDATE OF written_shape, folded_shape ON account
BEGIN INSERT INTO name_changed VALUES (new.id); END;

CREATE TRIGGER name_removed AFTER DELETE ON account
BEGIN INSERT INTO name_changed VALUES (old.id); END;

INSERT INTO name_changed SELECT DISTINCT id & ~63 FROM account;
