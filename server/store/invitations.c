#include "store/invitations.h"

#include "base/memory.h"
#include "store/audit.h"
#include "store/listing.h"

/* clang-format off */
#define SELECT_SHOWN \
    "SELECT id, note, uses, used, staff, " NAME_OF("invitation.staff") " AS staff_name," \
    " created_ms, expires_ms FROM invitation"
/* clang-format on */

/* A condition on a row, at the time ?1. */
#define USABLE "used < uses AND expires_ms > ?1"

/* False if there is no such invitation. */
static bool audit(Db *db, int64_t staff, const char *action, int64_t id, int64_t now_ms)
{
    json_t *detail = listing_row(
        db, "SELECT id AS invitation, note, uses, used, expires_ms FROM invitation WHERE id = ?",
        DB_VALUES(db_int(id)));
    if (!detail)
        return false;
    audit_record(db, (AuditEntry){staff, action, 0, detail}, now_ms);
    return true;
}

int64_t invitations_issue(Db *db, NewInvitation invitation, int64_t now_ms, Secret *token)
{
    *token = secret_create();
    SecretHash hash = secret_hash(token->text);
    sqlite3_stmt *row = db_query(
        db,
        "INSERT INTO invitation (created_ms, expires_ms, hash, note, staff, uses)"
        " SELECT ?1, ?1 + ?2, ?3, ?4, nullif(?5, 0), ?6"
        " WHERE (SELECT count(*) FROM invitation WHERE " USABLE ") < ?7 RETURNING id",
        DB_VALUES(db_int(now_ms), db_int(invitation.lifetime_ms), db_blob(&hash, sizeof hash),
                  db_text(invitation.note), db_int(invitation.staff), db_int(invitation.uses),
                  db_int(INVITATIONS_MAX)));
    int64_t id = row ? sqlite3_column_int64(row, 0) : 0;
    return audit(db, invitation.staff, "invite", id, now_ms) ? id : 0;
}

bool invitations_revoke(Db *db, int64_t staff, int64_t id, int64_t now_ms)
{
    return audit(db, staff, "revoke_invitation", id, now_ms) &&
           db_run(db, "DELETE FROM invitation WHERE id = ?", DB_VALUES(db_int(id)));
}

void invitations_sweep(Db *db, int64_t now_ms)
{
    db_run(db, "DELETE FROM invitation WHERE expires_ms <= ?", DB_VALUES(db_int(now_ms)));
}

int64_t invitations_find(Db *db, const char *token, int64_t now_ms)
{
    SecretHash hash = secret_hash(token);
    sqlite3_stmt *row = db_query(db, "SELECT id FROM invitation WHERE " USABLE " AND hash = ?2",
                                 DB_VALUES(db_int(now_ms), db_blob(&hash, sizeof hash)));
    return row ? sqlite3_column_int64(row, 0) : 0;
}

void invitations_spend(Db *db, int64_t id)
{
    db_run(db, "UPDATE invitation SET used = used + 1 WHERE id = ?", DB_VALUES(db_int(id)));
}

json_t *invitations_show(Db *db, int64_t id)
{
    return listing_row(db, SELECT_SHOWN " WHERE id = ?", DB_VALUES(db_int(id)));
}

json_t *invitations_page(Db *db, int64_t after, int64_t now_ms)
{
    return listing_page(
        db, SELECT_SHOWN " WHERE id < ? AND expires_ms > ? ORDER BY id DESC" LIMIT_TO_PAGE,
        DB_VALUES(db_int(after), db_int(now_ms)), "id");
}

char *invitations_link(const char *site_url, const Secret *token)
{
    return mem_format("%s/invite#%s", site_url, token->text);
}
