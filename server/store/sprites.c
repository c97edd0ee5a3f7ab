#include "store/sprites.h"

#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "store/listing.h"

enum { SWEPT_MAX = 100 };

static const char *const STATUS_NAMES[SPRITE_STATUS_COUNT] = {
    [SPRITE_PENDING] = "pending",
    [SPRITE_APPROVED] = "approved",
    [SPRITE_REJECTED] = "rejected",
    [SPRITE_REVOKED] = "revoked",
};

const char *sprite_status_name(SpriteStatus status)
{
    return STATUS_NAMES[status];
}

bool sprite_status_parse(const char *name, SpriteStatus *status)
{
    for (SpriteStatus each = 0; each < SPRITE_STATUS_COUNT; each++) {
        if (strcmp(name, STATUS_NAMES[each]) == 0) {
            *status = each;
            return true;
        }
    }
    return false;
}

int64_t sprites_add(Db *db, const NewSprite *sprite, int64_t now_ms)
{
    sqlite3_stmt *row = db_query(
        db,
        "INSERT INTO sprite (account, title, layout, created_ms) VALUES (?, ?, ?, ?) RETURNING id",
        DB_VALUES(db_int(sprite->account), db_text(sprite->title), db_text(sprite->layout),
                  db_int(now_ms)));
    int64_t id = row ? sqlite3_column_int64(row, 0) : 0;
    db_run(db, "INSERT INTO sprite_sheet (sprite, fingerprint, png) VALUES (?, ?, ?)",
           DB_VALUES(db_int(id), db_blob(sprite->fingerprint, sprite->fingerprint_size),
                     db_blob(sprite->png->bytes, sprite->png->size)));
    return id;
}

bool sprites_get(Db *db, int64_t id, Sprite *sprite)
{
    sqlite3_stmt *row =
        db_query(db,
                 "SELECT version, account, role, title, status, hidden, earlier_status"
                 " FROM sprite JOIN account ON account.id = sprite.account WHERE sprite.id = ?",
                 DB_VALUES(db_int(id)));
    if (!row)
        return false;
    *sprite = (Sprite){id, sqlite3_column_int64(row, 0), .account = sqlite3_column_int64(row, 1)};
    role_parse(db_column_text(row, 2), &sprite->owner_role);
    snprintf(sprite->title, sizeof sprite->title, "%s", db_column_text(row, 3));
    sprite_status_parse(db_column_text(row, 4), &sprite->status);
    sprite->hidden = sqlite3_column_int(row, 5);
    sprite->can_undo = sprite_status_parse(db_column_text(row, 6), &sprite->earlier_status);
    return true;
}

void sprites_read_sheet(Db *db, int64_t id, Buffer *png)
{
    sqlite3_stmt *row =
        db_query(db, "SELECT png FROM sprite_sheet WHERE sprite = ?", DB_VALUES(db_int(id)));
    if (row)
        buffer_append(png, sqlite3_column_blob(row, 0), (size_t)sqlite3_column_bytes(row, 0));
}

SpriteCounts sprites_count(Db *db, int64_t account)
{
    sqlite3_stmt *row = db_query(db,
                                 "SELECT count(*) FILTER (WHERE status = 'pending'), count(*)"
                                 " FROM sprite WHERE account = ? AND NOT hidden",
                                 DB_VALUES(db_int(account)));
    return row ? (SpriteCounts){sqlite3_column_int(row, 0), sqlite3_column_int(row, 1)}
               : (SpriteCounts){0};
}

json_t *sprites_json(Db *db, int64_t id)
{
    return listing_row(db, "SELECT " SPRITE_COLUMNS " FROM sprite WHERE id = ?",
                       DB_VALUES(db_int(id)));
}

json_t *sprites_wardrobe_json(Db *db, int64_t account)
{
    const DbValue *owner = DB_VALUES(db_int(account));
    json_t *wardrobe = listing_row(db, "SELECT sprite AS worn FROM account WHERE id = ?", owner);
    json_object_set_new(wardrobe, "items",
                        listing_rows(db,
                                     "SELECT " SPRITE_COLUMNS " FROM sprite"
                                     " WHERE account = ? AND NOT hidden ORDER BY id DESC",
                                     owner));
    return wardrobe;
}

void sprites_wear(Db *db, int64_t account, int64_t id)
{
    db_run(db, "UPDATE account SET sprite = nullif(?, 0) WHERE id = ?",
           DB_VALUES(db_int(id), db_int(account)));
}

void sprites_delete(Db *db, const Sprite *sprite)
{
    db_run(db,
           sprite_is_refused(sprite->status) ? "UPDATE sprite SET hidden = TRUE WHERE id = ?"
                                             : "DELETE FROM sprite WHERE id = ?",
           DB_VALUES(db_int(sprite->id)));
}

#define OLDEST_REFUSED                                                                             \
    "(SELECT sprite FROM refused_art WHERE decided_ms <= max(?1, coalesce("                        \
    " (SELECT decided_ms FROM refused_art ORDER BY decided_ms DESC LIMIT 1 OFFSET ?2), 0))"        \
    " ORDER BY decided_ms LIMIT ?3)"

bool sprites_sweep(Db *db, int64_t now_ms)
{
    const DbValue *bounds = DB_VALUES(db_int(now_ms - SPRITES_REFUSED_DAYS * DAY_MS),
                                      db_int(SPRITES_REFUSED_MAX), db_int(SWEPT_MAX));
    db_run(db, "DELETE FROM sprite WHERE id IN " OLDEST_REFUSED, bounds);
    return db_run(db, "DELETE FROM refused_art WHERE sprite IN " OLDEST_REFUSED, bounds) ==
           SWEPT_MAX;
}
