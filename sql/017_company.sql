-- Parties live in memory. They are here only from when the daemon stops until it has started again.
CREATE TABLE party_member (
    place    INTEGER PRIMARY KEY,
    account  INTEGER NOT NULL UNIQUE REFERENCES account ON DELETE CASCADE,
    party    INTEGER NOT NULL,
    leads    INTEGER NOT NULL,
    portrait BLOB NOT NULL -- a packed PartyMember, of client.proto
) STRICT;

-- A report of a guild's name or message has that as its text. The guild may since have gone.
ALTER TABLE report ADD COLUMN guild INTEGER;
ALTER TABLE report ADD COLUMN guild_part TEXT CHECK (guild_part IN ('name', 'message'));

-- Each member's invitation becomes a row of its own, so that none can replace another's.
CREATE TABLE former_invitation AS SELECT * FROM guild_invitation;
DROP TABLE guild_invitation;

CREATE TABLE guild_invitation (
    guild      INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    account    INTEGER NOT NULL REFERENCES account ON DELETE CASCADE, -- who is invited
    sender     INTEGER NOT NULL REFERENCES guild_member ON DELETE CASCADE,
    expires_ms INTEGER NOT NULL,
    PRIMARY KEY (guild, account, sender)
) STRICT, WITHOUT ROWID;

INSERT INTO guild_invitation SELECT * FROM former_invitation;
DROP TABLE former_invitation;

CREATE INDEX guild_invitation_by_account ON guild_invitation (account, expires_ms);
CREATE INDEX guild_invitation_by_sender ON guild_invitation (sender);
CREATE INDEX guild_invitation_by_expiry ON guild_invitation (expires_ms);

CREATE TRIGGER guild_invitation_added AFTER INSERT ON guild_invitation
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER guild_invitation_removed AFTER DELETE ON guild_invitation
BEGIN INSERT INTO changed VALUES (old.account) ON CONFLICT DO NOTHING; END;
