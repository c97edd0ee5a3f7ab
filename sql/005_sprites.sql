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
    decided_ms INTEGER, -- No two are given the same, so lists page by it.
    hidden     INTEGER NOT NULL DEFAULT FALSE, -- Its owner deleted it, but it was refused, so staff keep it.

    -- What undoing the latest decision restores. With no earlier status, there is nothing to undo.
    earlier_status     TEXT,
    earlier_reason     TEXT NOT NULL DEFAULT '',
    earlier_staff      INTEGER,
    earlier_decided_ms INTEGER,
    earlier_worn       INTEGER NOT NULL DEFAULT FALSE
) STRICT;

CREATE INDEX sprite_by_account ON sprite (account, status);
CREATE INDEX sprite_by_time ON sprite (decided_ms) WHERE decided_ms IS NOT NULL;
CREATE INDEX sprite_by_outcome ON sprite (status, decided_ms) WHERE decided_ms IS NOT NULL;
CREATE INDEX sprite_waiting ON sprite (status) WHERE status = 'pending';

-- Apart, so that lists do not page through pictures.
CREATE TABLE sprite_sheet (
    sprite      INTEGER PRIMARY KEY REFERENCES sprite ON DELETE CASCADE,
    fingerprint BLOB NOT NULL DEFAULT x'', -- of server/image/fingerprint.h
    png         BLOB NOT NULL
) STRICT;

-- Enough of each rejected or revoked sprite to know it again. It outlasts the sprite and the account.
CREATE TABLE refused_art (
    sprite      INTEGER PRIMARY KEY,
    account     INTEGER NOT NULL,
    decided_ms  INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    reason      TEXT NOT NULL
) STRICT;

CREATE INDEX refused_art_by_time ON refused_art (decided_ms);

-- The one that it wears, which is approved.
ALTER TABLE account ADD sprite INTEGER REFERENCES sprite ON DELETE SET NULL;

CREATE INDEX account_by_sprite ON account (sprite) WHERE sprite IS NOT NULL;
