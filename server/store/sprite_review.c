#include "store/sprite_review.h"

#include <string.h>

#include "base/memory.h"
#include "store/listing.h"
#include "store/pending.h"

/* clang-format off */
#define COUNT_OF_OWNERS(status)                                                                    \
    "'" status "', (SELECT count(*) FROM sprite AS other"                                          \
    " WHERE other.account = sprite.account AND other.status = '" status "'), "

#define SELECT_FOR_REVIEW                                                                          \
    "SELECT " SPRITE_COLUMNS ", layout, account AS player, "                                       \
    NAME_OF("sprite.account") " AS player_name, " NAME_OF("sprite.staff") " AS staff_name,"        \
    " earlier_status IS NOT NULL AS \"can_undo?\", json_object("                                   \
    COUNT_OF_OWNERS("approved") COUNT_OF_OWNERS("rejected")                                        \
    COUNT_OF_OWNERS("revoked") COUNT_OF_OWNERS("pending")                                          \
    "'sanctions', (SELECT count(*) FROM sanction WHERE sanction.account = sprite.account))"        \
    " AS \"history{}\" FROM sprite"
/* clang-format on */

static const Pb__Notice__Kind NOTICES[SPRITE_STATUS_COUNT] = {
    [SPRITE_PENDING] = NOTICE(SPRITE_REOPENED),
    [SPRITE_APPROVED] = NOTICE(SPRITE_APPROVED),
    [SPRITE_REJECTED] = NOTICE(SPRITE_REJECTED),
    [SPRITE_REVOKED] = NOTICE(SPRITE_REVOKED),
};

json_t *sprite_review_page(Db *db, SpriteStatus status, int64_t after)
{
    if (status == SPRITE_PENDING)
        return listing_page(
            db, SELECT_FOR_REVIEW " WHERE status = 'pending' AND id > ? ORDER BY id" LIMIT_TO_PAGE,
            DB_VALUES(db_int(after)), "id");
    return listing_page(
        db,
        SELECT_FOR_REVIEW
        " WHERE status = ? AND decided_ms < ? ORDER BY decided_ms DESC" LIMIT_TO_PAGE,
        DB_VALUES(db_text(sprite_status_name(status)), db_int(after ? after : INT64_MAX)),
        "decided_ms");
}

json_t *sprite_review_page_of(Db *db, int64_t account, int64_t after)
{
    return listing_page(db,
                        SELECT_FOR_REVIEW
                        " WHERE id IN (SELECT id FROM sprite WHERE account = ? AND id < ?"
                        " ORDER BY id DESC" LIMIT_TO_PAGE ") ORDER BY id DESC",
                        DB_VALUES(db_int(account), db_int(after ? after : INT64_MAX)), "id");
}

json_t *sprite_review_json(Db *db, int64_t id)
{
    return listing_row(db, SELECT_FOR_REVIEW " WHERE id = ?", DB_VALUES(db_int(id)));
}

int64_t sprite_review_waiting(Db *db)
{
    sqlite3_stmt *row = db_query(db, "SELECT count(*) FROM sprite WHERE status = 'pending'", NULL);
    return row ? sqlite3_column_int64(row, 0) : 0;
}

/* Brings what depends on a sprite's status into line with it. */
static void follow_status(Db *db, int64_t id, SpriteStatus status)
{
    const DbValue *sprite = DB_VALUES(db_int(id));
    if (status != SPRITE_APPROVED)
        db_run(db, "UPDATE account SET sprite = NULL WHERE sprite = ?", sprite);
    db_run(db, "DELETE FROM refused_art WHERE sprite = ?", sprite);
    if (sprite_is_refused(status))
        db_run(db,
               "INSERT INTO refused_art (sprite, account, decided_ms, fingerprint, reason)"
               " SELECT id, account, decided_ms, fingerprint, reason"
               " FROM sprite JOIN sprite_sheet ON sprite_sheet.sprite = id WHERE id = ?",
               sprite);
}

static void tell_owner(Db *db, const Sprite *sprite, SpriteStatus status, const char *reason)
{
    pending_add(db, sprite->account, (Notice){NOTICES[status], sprite->title, reason, sprite->id});
}

void sprite_review_decide(Db *db, const Sprite *sprite, Decision decision, int64_t now_ms)
{
    db_run(db,
           "UPDATE sprite SET status = ?2, reason = ?3, staff = ?4,"
           " decided_ms = max(?5, (SELECT coalesce(max(decided_ms), 0) + 1 FROM sprite"
           "  WHERE decided_ms IS NOT NULL)),"
           " earlier_status = status, earlier_reason = reason, earlier_staff = staff,"
           " earlier_decided_ms = decided_ms,"
           " earlier_worn = EXISTS (SELECT 1 FROM account WHERE account.sprite = ?1),"
           " version = version + 1, hidden = FALSE WHERE id = ?1",
           DB_VALUES(db_int(sprite->id), db_text(sprite_status_name(decision.status)),
                     db_text(decision.reason), db_int(decision.staff), db_int(now_ms)));
    follow_status(db, sprite->id, decision.status);
    tell_owner(db, sprite, decision.status, decision.reason);
}

void sprite_review_undo(Db *db, const Sprite *sprite)
{
    sqlite3_stmt *row = db_query(
        db,
        "UPDATE sprite SET status = earlier_status, reason = earlier_reason,"
        " staff = earlier_staff, decided_ms = earlier_decided_ms, earlier_status = NULL,"
        " version = version + 1, hidden = FALSE WHERE id = ? RETURNING reason, earlier_worn",
        DB_VALUES(db_int(sprite->id)));
    if (!row)
        return;
    char *reason = mem_copy_text(db_column_text(row, 0));
    if (sqlite3_column_int(row, 1))
        db_run(db, "UPDATE account SET sprite = ? WHERE id = ? AND sprite IS NULL",
               DB_VALUES(db_int(sprite->id), db_int(sprite->account)));
    follow_status(db, sprite->id, sprite->earlier_status);
    if (!pending_withdraw(db, sprite->account, NOTICES[sprite->status], sprite->id))
        tell_owner(db, sprite, sprite->earlier_status, reason);
    free(reason);
}

bool sprite_review_fingerprint(Db *db, int64_t id, void *fingerprint, size_t size)
{
    sqlite3_stmt *row = db_query(
        db, "SELECT fingerprint FROM sprite_sheet WHERE sprite = ? AND length(fingerprint) = ?",
        DB_VALUES(db_int(id), db_id(size)));
    if (row)
        memcpy(fingerprint, sqlite3_column_blob(row, 0), size);
    return row;
}

void sprite_review_each_refused(Db *db, size_t size, RefusedVisitor *visit, void *context)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT sprite, fingerprint FROM refused_art WHERE length(fingerprint) = ?",
                 DB_VALUES(db_id(size)));
    for (; row; row = db_next(db))
        visit(context, sqlite3_column_int64(row, 0), sqlite3_column_blob(row, 1));
}

json_t *sprite_review_refused_json(Db *db, int64_t id)
{
    return listing_row(db,
                       "SELECT sprite AS id, reason, " NAME_OF(
                           "refused_art.account") " AS player_name"
                                                  " FROM refused_art WHERE sprite = ?",
                       DB_VALUES(db_int(id)));
}
