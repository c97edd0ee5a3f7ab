-- What builders have made, as documents that lie over the packs' files.

-- A document's bytes, under their hash, so that the draft and all versions share one copy.
-- They are in pieces, which are written and deleted a few to a commit.
CREATE TABLE content (
    revision TEXT NOT NULL,
    piece    INTEGER NOT NULL,
    bytes    BLOB NOT NULL,
    UNIQUE (revision, piece)
) STRICT;

-- Contents that may be unused, or not whole.
CREATE TABLE loose_content (revision TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE version (
    id       INTEGER PRIMARY KEY,
    author   INTEGER REFERENCES account ON DELETE SET NULL,
    time_ms  INTEGER NOT NULL,
    note     TEXT NOT NULL,
    restored INTEGER -- the version that it repeats, if it is a restore
) STRICT;

CREATE INDEX version_by_author ON version (author);

-- A document as it is in a run of versions.
CREATE TABLE published (
    name     TEXT NOT NULL,
    since    INTEGER NOT NULL REFERENCES version,
    until    INTEGER REFERENCES version, -- the first version without it; NULL while it is current
    revision TEXT NOT NULL, -- empty if it removes what the files have
    base     TEXT NOT NULL, -- the revision that the files had beneath it
    size     INTEGER NOT NULL,
    summary  TEXT NOT NULL, -- JSON, for lists
    author   INTEGER REFERENCES account ON DELETE SET NULL,
    time_ms  INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX published_now ON published (name) WHERE until IS NULL;
CREATE INDEX published_since ON published (since);
CREATE INDEX published_until ON published (until) WHERE until IS NOT NULL;
CREATE INDEX published_by_revision ON published (revision);
CREATE INDEX published_by_author ON published (author);

-- The documents that differ from the current version.
CREATE TABLE draft (
    name     TEXT PRIMARY KEY,
    revision TEXT, -- as above; or NULL, to go back to what the files have
    base     TEXT NOT NULL,
    size     INTEGER NOT NULL,
    summary  TEXT NOT NULL,
    author   INTEGER REFERENCES account ON DELETE SET NULL,
    time_ms  INTEGER NOT NULL
) STRICT;

CREATE INDEX draft_by_revision ON draft (revision);
