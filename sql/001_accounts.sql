-- An id is never reused, so nothing still in flight for a deleted account can reach a new one.
CREATE TABLE account (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    name            TEXT NOT NULL,
    look            TEXT NOT NULL, -- JSON: an option's key for each part
    written_shape   TEXT UNIQUE, -- NameShapes, of server/base/name.h
    folded_shape    TEXT UNIQUE,
    password_hash   TEXT, -- Argon2id
    recovery_hash   BLOB, -- SHA-256, like every other hash here
    email           TEXT COLLATE NOCASE, -- A family or a class may share one.
    email_confirmed INTEGER NOT NULL DEFAULT FALSE
) STRICT;

CREATE INDEX account_by_email ON account (email) WHERE email_confirmed;

CREATE TABLE session (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account    INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    hash       BLOB NOT NULL UNIQUE, -- of the cookie's value
    expires_ms INTEGER NOT NULL -- since 1970
) STRICT;

CREATE INDEX session_by_account ON session (account);
CREATE INDEX session_by_expiry ON session (expires_ms);

-- What a link carries. It works once.
CREATE TABLE token (
    hash       BLOB PRIMARY KEY,
    account    INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    purpose    TEXT NOT NULL,
    expires_ms INTEGER NOT NULL
) STRICT;

CREATE INDEX token_by_account ON token (account);
