-- A report outlasts both accounts, so it holds its own copy of the evidence.
CREATE TABLE report (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_ms INTEGER NOT NULL,
    reporter   INTEGER NOT NULL,
    account    INTEGER NOT NULL, -- whose message or sprite it was
    line       INTEGER, -- A message has its ChatLine's id and its text,
    text       TEXT,
    sprite     INTEGER, -- and a sprite its id, though it may since have gone.
    reason     TEXT NOT NULL,
    outcome    TEXT CHECK (outcome IN ('upheld', 'dismissed')), -- NULL while it is open
    note       TEXT NOT NULL DEFAULT '',
    staff      INTEGER,
    closed_ms  INTEGER
) STRICT;

CREATE INDEX report_by_account ON report (account);
CREATE INDEX report_by_reporter ON report (reporter);
-- It has all the columns that counting them reads.
CREATE INDEX report_waiting ON report (id, account, outcome) WHERE outcome IS NULL;
CREATE INDEX report_closed ON report (id) WHERE outcome IS NOT NULL;
CREATE INDEX report_by_closing ON report (closed_ms) WHERE closed_ms IS NOT NULL;

-- Apart, so that lists do not page through it.
CREATE TABLE report_evidence (
    report  INTEGER PRIMARY KEY REFERENCES report ON DELETE CASCADE,
    context TEXT NOT NULL, -- JSON: the surrounding chat
    png     BLOB
) STRICT;

CREATE TABLE ignoring (
    account INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    ignored INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    PRIMARY KEY (account, ignored)
) STRICT, WITHOUT ROWID;

CREATE INDEX ignoring_by_ignored ON ignoring (ignored);
