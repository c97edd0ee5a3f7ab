-- A search for part of a name reads every name. Here they take a tenth of the table's pages.
CREATE INDEX account_shapes ON account (id, written_shape, folded_shape);
CREATE INDEX account_by_any_email ON account (email) WHERE email IS NOT NULL;

CREATE INDEX sanction_unlifted ON sanction (kind, account, expires_ms, lifted_ms) WHERE lifted_ms IS NULL;
