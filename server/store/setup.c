#include "store/setup.h"

#include "store/db.h"

/* The first condition lets it use the index of staff. */
static bool has_admin(Db *db)
{
    return db_query(db, "SELECT 1 FROM account WHERE role != 'player' AND role = 'admin'", NULL);
}

bool setup_issue(Db *db, Secret *token)
{
    if (has_admin(db))
        return false;
    *token = secret_create();
    SecretHash hash = secret_hash(token->text);
    db_run(db, "REPLACE INTO setup (rowid, hash) VALUES (1, ?)",
           DB_VALUES(db_blob(&hash, sizeof hash)));
    return true;
}

bool setup_is_valid(Db *db, const char *token)
{
    SecretHash hash = secret_hash(token);
    return !has_admin(db) && db_has_row(db, "SELECT 1 FROM setup WHERE hash = ?",
                                        DB_VALUES(db_blob(&hash, sizeof hash)));
}

bool setup_redeem(Db *db, const char *token)
{
    return setup_is_valid(db, token) && db_run(db, "DELETE FROM setup", NULL);
}
