ALTER TABLE account ADD role TEXT NOT NULL DEFAULT 'player'
    CHECK (role IN ('player', 'builder', 'moderator', 'admin'));
ALTER TABLE account ADD created_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE account ADD address TEXT; -- of the last login
ALTER TABLE character ADD seen_ms INTEGER; -- when it was last claimed or saved

CREATE INDEX staff ON account (role) WHERE role != 'player';
CREATE INDEX account_by_address ON account (address) WHERE address IS NOT NULL;

-- TOTP. A code is made from the secret itself, so that cannot be hashed.
CREATE TABLE second_factor (
    account   INTEGER PRIMARY KEY REFERENCES account ON DELETE CASCADE,
    secret    BLOB NOT NULL,
    confirmed INTEGER NOT NULL DEFAULT FALSE,
    used_step INTEGER NOT NULL DEFAULT 0 -- of the last code accepted, which may not be used again
) STRICT;

-- What is left of a deleted account that staff have records of, for as long as those are kept.
CREATE TABLE departed (
    account       INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    written_shape TEXT,
    folded_shape  TEXT,
    email         TEXT COLLATE NOCASE, -- only if it was banned
    deleted_ms    INTEGER NOT NULL
) STRICT;

-- Here and in the audit log an account is no foreign key, since the record outlasts it.
CREATE TABLE sanction (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account    INTEGER NOT NULL,
    kind       TEXT NOT NULL CHECK (kind IN ('mute', 'ban')),
    reason     TEXT NOT NULL,
    staff      INTEGER,
    created_ms INTEGER NOT NULL,
    expires_ms INTEGER, -- NULL for never
    lifted_ms  INTEGER
) STRICT;

CREATE INDEX sanction_by_account ON sanction (account);

CREATE TABLE audit (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    time_ms INTEGER NOT NULL,
    staff   INTEGER, -- NULL for the command line
    action  TEXT NOT NULL,
    account INTEGER, -- whom it concerned, if anyone
    detail  TEXT NOT NULL -- JSON
) STRICT;

CREATE INDEX audit_by_staff ON audit (staff);
CREATE INDEX audit_by_account ON audit (account);
CREATE INDEX audit_by_action ON audit (action);

-- At most one row: the token of the link that makes the first admin.
CREATE TABLE setup (hash BLOB NOT NULL) STRICT;

-- One row.
CREATE TABLE policy (
    registration  TEXT NOT NULL,
    quiet_minutes INTEGER NOT NULL -- for which a new account cannot chat
) STRICT;

INSERT INTO policy VALUES ('open', 0);
