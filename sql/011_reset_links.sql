-- The admin who issued a reset link, if one did. The link is void once they lose their power, or
-- their account is taken back. Triggers see to that, so that no handler or subcommand can forget to.
ALTER TABLE token ADD issuer INTEGER REFERENCES account ON DELETE CASCADE;

CREATE INDEX token_by_issuer ON token (issuer) WHERE issuer IS NOT NULL;

CREATE TRIGGER issuer_changed AFTER UPDATE OF role, password_hash ON account
BEGIN DELETE FROM token WHERE issuer = new.id; END;

CREATE TRIGGER issuer_banned AFTER INSERT ON sanction WHEN new.kind = 'ban'
BEGIN DELETE FROM token WHERE issuer = new.account; END;
