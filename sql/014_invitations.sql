-- A link that lets some people sign up while policy.registration is 'invitation'.
CREATE TABLE invitation (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    hash       BLOB NOT NULL UNIQUE,
    note       TEXT NOT NULL,
    staff      INTEGER REFERENCES account ON DELETE CASCADE, -- NULL for the command line
    created_ms INTEGER NOT NULL,
    expires_ms INTEGER NOT NULL,
    uses       INTEGER NOT NULL,
    used       INTEGER NOT NULL DEFAULT 0 CHECK (used <= uses)
) STRICT;

CREATE INDEX invitation_by_staff ON invitation (staff) WHERE staff IS NOT NULL;

-- Like a reset link, it is void once its maker loses their power.
CREATE TRIGGER inviter_demoted AFTER UPDATE OF role ON account WHEN new.role != 'admin'
BEGIN DELETE FROM invitation WHERE staff = new.id; END;

CREATE TRIGGER inviter_banned AFTER INSERT ON sanction WHEN new.kind = 'ban'
BEGIN DELETE FROM invitation WHERE staff = new.account; END;
