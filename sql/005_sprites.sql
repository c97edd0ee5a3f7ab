CREATE TABLE sprite (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account    INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    title      TEXT NOT NULL,
    layout     TEXT NOT NULL, -- of the file that it came from
    created_ms INTEGER NOT NULL,
    status     TEXT NOT NULL DEFAULT 'pending'
        CHECK (status IN ('pending', 'approved', 'rejected', 'revoked')),
    version    INTEGER NOT NULL DEFAULT 1, -- A decision names it, so that two at once get one outcome.
    reason     TEXT NOT NULL DEFAULT '',
    staff      INTEGER,
    decided_ms INTEGER
) STRICT;

CREATE INDEX sprite_by_account ON sprite (account);
CREATE INDEX sprite_waiting ON sprite (id) WHERE status = 'pending';

-- Apart, so that lists do not page through pictures.
CREATE TABLE sprite_sheet (
    sprite INTEGER PRIMARY KEY REFERENCES sprite ON DELETE CASCADE,
    png    BLOB NOT NULL
) STRICT;

-- The one that it wears, which is approved.
ALTER TABLE account ADD sprite INTEGER REFERENCES sprite ON DELETE SET NULL;

CREATE INDEX account_by_sprite ON account (sprite) WHERE sprite IS NOT NULL;
