CREATE INDEX departed_by_age ON departed (deleted_ms);
CREATE INDEX departed_by_written_shape ON departed (written_shape);
CREATE INDEX departed_by_folded_shape ON departed (folded_shape);
CREATE INDEX departed_by_email ON departed (email) WHERE email IS NOT NULL;

-- An account that staff have no record of leaves no trace. Whoever imposed a sanction, or closed a
-- report, is in the audit log.
CREATE TRIGGER account_departed AFTER DELETE ON account
WHEN EXISTS (SELECT 1 FROM sanction WHERE account = old.id)
    OR EXISTS (SELECT 1 FROM report WHERE account = old.id OR reporter = old.id)
    OR EXISTS (SELECT 1 FROM audit WHERE account = old.id OR staff = old.id)
BEGIN
    INSERT INTO departed (account, name, written_shape, folded_shape, email, deleted_ms)
    SELECT old.id, old.name, old.written_shape, old.folded_shape,
           (SELECT old.email FROM sanction
            WHERE account = old.id AND kind = 'ban'
                AND lifted_ms IS NULL AND coalesce(expires_ms > now_ms, TRUE)),
           now_ms
    FROM (SELECT strftime('%s') * 1000 AS now_ms);
END;
