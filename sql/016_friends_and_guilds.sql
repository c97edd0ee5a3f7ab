-- A friendship is two rows, one each way.
CREATE TABLE friend (
    account  INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    friend   INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    since_ms INTEGER NOT NULL,
    PRIMARY KEY (account, friend)
) STRICT, WITHOUT ROWID;

CREATE INDEX friend_by_friend ON friend (friend);

CREATE TABLE friend_request (
    sender     INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    account    INTEGER NOT NULL REFERENCES account ON DELETE CASCADE, -- who is asked
    expires_ms INTEGER NOT NULL,
    PRIMARY KEY (sender, account)
) STRICT, WITHOUT ROWID;

CREATE INDEX friend_request_by_account ON friend_request (account, expires_ms);
CREATE INDEX friend_request_by_expiry ON friend_request (expires_ms);

CREATE TABLE guild (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    written_shape TEXT NOT NULL UNIQUE, -- NameShapes, of server/base/name.h
    folded_shape  TEXT NOT NULL UNIQUE,
    created_ms    INTEGER NOT NULL
) STRICT;

-- Apart, so that it goes with its author's account.
CREATE TABLE guild_message (
    guild  INTEGER PRIMARY KEY REFERENCES guild ON DELETE CASCADE,
    author INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    text   TEXT NOT NULL
) STRICT;

CREATE INDEX guild_message_by_author ON guild_message (author);

CREATE TABLE guild_member (
    account   INTEGER PRIMARY KEY REFERENCES account ON DELETE CASCADE,
    guild     INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    rank      INTEGER NOT NULL CHECK (rank BETWEEN 0 AND 3), -- Ties.Rank, of client.proto: 3 leads
    joined_ms INTEGER NOT NULL
) STRICT;

CREATE INDEX guild_member_by_guild ON guild_member (guild);
CREATE UNIQUE INDEX guild_leader ON guild_member (guild) WHERE rank = 3;

CREATE TABLE guild_invitation (
    guild      INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    account    INTEGER NOT NULL REFERENCES account ON DELETE CASCADE, -- who is invited
    sender     INTEGER NOT NULL REFERENCES guild_member ON DELETE CASCADE,
    expires_ms INTEGER NOT NULL,
    PRIMARY KEY (guild, account)
) STRICT, WITHOUT ROWID;

CREATE INDEX guild_invitation_by_account ON guild_invitation (account, expires_ms);
CREATE INDEX guild_invitation_by_sender ON guild_invitation (sender);
CREATE INDEX guild_invitation_by_expiry ON guild_invitation (expires_ms);

-- Inserting a guild here gives it a leader: of those not banned for good, if there are any, the
-- highest in rank, and then the longest a member. A guild with no members ends.
CREATE VIEW guild_leaderless (guild) AS SELECT NULL;

CREATE TRIGGER guild_succession INSTEAD OF INSERT ON guild_leaderless
BEGIN
    UPDATE guild_member SET rank = 3 WHERE account = (
        SELECT account FROM guild_member AS heir WHERE guild = new.guild
        ORDER BY EXISTS (SELECT 1 FROM sanction WHERE account = heir.account AND kind = 'ban'
                         AND lifted_ms IS NULL AND expires_ms IS NULL),
                 rank DESC, joined_ms, account
        LIMIT 1);
    DELETE FROM guild
    WHERE id = new.guild AND NOT EXISTS (SELECT 1 FROM guild_member WHERE guild = new.guild);
END;

CREATE TRIGGER guild_leader_gone AFTER DELETE ON guild_member
WHEN old.rank = 3 AND EXISTS (SELECT 1 FROM guild WHERE id = old.guild)
BEGIN INSERT INTO guild_leaderless VALUES (old.guild); END;

CREATE TRIGGER guild_leader_banned AFTER INSERT ON sanction
WHEN new.kind = 'ban' AND new.expires_ms IS NULL
    AND EXISTS (SELECT 1 FROM guild_member WHERE account = new.account AND rank = 3)
BEGIN
    UPDATE guild_member SET rank = 0 WHERE account = new.account;
    INSERT INTO guild_leaderless SELECT guild FROM guild_member WHERE account = new.account;
END;

CREATE TRIGGER sender_banned AFTER INSERT ON sanction WHEN new.kind = 'ban'
BEGIN
    DELETE FROM friend_request WHERE sender = new.account;
    DELETE FROM guild_invitation WHERE sender = new.account;
END;

CREATE TRIGGER author_silenced AFTER INSERT ON sanction
BEGIN DELETE FROM guild_message WHERE author = new.account; END;

CREATE TRIGGER friend_ignored AFTER INSERT ON ignoring
BEGIN
    DELETE FROM friend WHERE account = new.account AND friend = new.ignored;
    DELETE FROM friend WHERE account = new.ignored AND friend = new.account;
    DELETE FROM friend_request WHERE sender = new.account AND account = new.ignored;
END;

-- The rest note whose Ties have changed, as 007_standing.sql does for the other parts of a Standing.
CREATE TRIGGER friend_added AFTER INSERT ON friend
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER friend_removed AFTER DELETE ON friend
BEGIN INSERT INTO changed VALUES (old.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER friend_request_added AFTER INSERT ON friend_request
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER friend_request_removed AFTER DELETE ON friend_request
BEGIN INSERT INTO changed VALUES (old.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER guild_member_added AFTER INSERT ON guild_member
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER guild_member_changed AFTER UPDATE ON guild_member
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER guild_member_removed AFTER DELETE ON guild_member
BEGIN INSERT INTO changed VALUES (old.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER guild_invitation_added AFTER INSERT ON guild_invitation
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER guild_invitation_removed AFTER DELETE ON guild_invitation
BEGIN INSERT INTO changed VALUES (old.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER guild_message_added AFTER INSERT ON guild_message
BEGIN
    INSERT INTO changed SELECT account FROM guild_member WHERE guild = new.guild
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER guild_message_removed AFTER DELETE ON guild_message
BEGIN
    INSERT INTO changed SELECT account FROM guild_member WHERE guild = old.guild
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER guild_renamed AFTER UPDATE OF name ON guild
BEGIN
    INSERT INTO changed SELECT account FROM guild_member WHERE guild = new.id
    UNION ALL SELECT account FROM guild_invitation WHERE guild = new.id
    ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER sender_renamed AFTER UPDATE OF name ON account
BEGIN
    INSERT INTO changed SELECT account FROM friend_request WHERE sender = new.id
    UNION ALL SELECT account FROM guild_invitation WHERE sender = new.id
    ON CONFLICT DO NOTHING;
END;
