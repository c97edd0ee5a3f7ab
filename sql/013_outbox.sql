-- Mail that has yet to be sent. A row says only that an account is owed a link: the token is made
-- as the mail leaves, so none that works is ever stored.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account    INTEGER NOT NULL REFERENCES account ON DELETE CASCADE, -- It goes to its address.
    purpose    TEXT NOT NULL, -- as in token
    expires_ms INTEGER NOT NULL,
    failures   INTEGER NOT NULL DEFAULT 0,
    due_ms     INTEGER DEFAULT 0 -- NULL while it is being sent
) STRICT;

CREATE INDEX outbox_by_account ON outbox (account);

CREATE TRIGGER recipient_changed AFTER UPDATE OF email ON account
BEGIN DELETE FROM outbox WHERE account = new.id; END;
