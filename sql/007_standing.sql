ALTER TABLE zone ADD address INTEGER NOT NULL DEFAULT 0; -- on the bus, of whoever holds the epoch

-- A Notice, of server/protocol/client.proto, that the character's zone has yet to apply.
CREATE TABLE pending (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    reason  TEXT NOT NULL,
    number  INTEGER NOT NULL
) STRICT;

CREATE INDEX pending_by_account ON pending (account);

-- Accounts whose Standing, of bus.proto, has changed. The daemon takes them and tells their zones.
-- Triggers fill it, so that no handler or subcommand can forget to.
CREATE TABLE changed (account INTEGER PRIMARY KEY) STRICT;

CREATE TRIGGER account_changed AFTER UPDATE OF name, role, sprite ON account
BEGIN INSERT INTO changed VALUES (new.id) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER pending_added AFTER INSERT ON pending
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER sanction_added AFTER INSERT ON sanction
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER sanction_changed AFTER UPDATE ON sanction
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER ignoring_added AFTER INSERT ON ignoring
BEGIN INSERT INTO changed VALUES (new.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER ignoring_removed AFTER DELETE ON ignoring
BEGIN INSERT INTO changed VALUES (old.account) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER quiet_changed AFTER UPDATE OF quiet_minutes ON policy
WHEN new.quiet_minutes != old.quiet_minutes
BEGIN
    INSERT INTO changed SELECT id FROM character CROSS JOIN account ON id = account
    WHERE owner IS NOT NULL
      AND created_ms / 1000 >= strftime('%s', 'now') - 60 * max(old.quiet_minutes, new.quiet_minutes)
    ON CONFLICT DO NOTHING;
END;

-- Account 0 stands for all staff, whose Duty has changed.
CREATE TRIGGER sprite_added AFTER INSERT ON sprite
BEGIN INSERT INTO changed VALUES (0) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER sprite_decided AFTER UPDATE OF status ON sprite
BEGIN INSERT INTO changed VALUES (0) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER sprite_removed AFTER DELETE ON sprite WHEN old.status = 'pending'
BEGIN INSERT INTO changed VALUES (0) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER report_added AFTER INSERT ON report
BEGIN INSERT INTO changed VALUES (0) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER report_decided AFTER UPDATE OF outcome ON report
BEGIN INSERT INTO changed VALUES (0) ON CONFLICT DO NOTHING; END;

CREATE TRIGGER report_removed AFTER DELETE ON report WHEN old.outcome IS NULL
BEGIN INSERT INTO changed VALUES (0) ON CONFLICT DO NOTHING; END;
