/* sprites.h: the sheets that players upload, as their owners see them. Functions that change any
 * run in a StoreJob, and those that give JSON return a new reference. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"
#include "store/roles.h"
#include "store/store.h"

enum { SPRITE_TITLE_MAX = 60, SPRITES_PENDING_MAX = 3, SPRITES_KEPT_MAX = 20 };
/* For how long, and how many of, the rejected and revoked are kept. */
enum { SPRITES_REFUSED_DAYS = 180, SPRITES_REFUSED_MAX = 20000 };

/* What docs/api-sprites.md calls a sprite, for a SELECT. */
#define SPRITE_COLUMNS "id, version, title, status, reason, created_ms, decided_ms"

typedef enum {
    SPRITE_PENDING,
    SPRITE_APPROVED,
    SPRITE_REJECTED,
    SPRITE_REVOKED,
    SPRITE_STATUS_COUNT,
} SpriteStatus;

static inline bool sprite_is_refused(SpriteStatus status)
{
    return status == SPRITE_REJECTED || status == SPRITE_REVOKED;
}

const char *sprite_status_name(SpriteStatus status);
/* False if there is no such status. */
bool sprite_status_parse(const char *name, SpriteStatus *status);

typedef struct {
    int64_t id, version, account;
    Role owner_role;
    char title[SPRITE_TITLE_MAX * 4 + 1];
    SpriteStatus status;
    bool hidden; /* from its owner, who deleted it */
    bool can_undo;
    SpriteStatus earlier_status; /* if it can */
} Sprite;

typedef struct {
    int64_t account;
    const char *title, *layout;
    const Buffer *png;
    const void *fingerprint;
    size_t fingerprint_size;
} NewSprite;

typedef struct {
    int32_t pending, kept;
} SpriteCounts;

/* Returns its id. */
int64_t sprites_add(Db *db, const NewSprite *sprite, int64_t now_ms);
bool sprites_get(Db *db, int64_t id, Sprite *sprite);
void sprites_read_sheet(Db *db, int64_t id, Buffer *png);
/* Of those that the account can see. */
SpriteCounts sprites_count(Db *db, int64_t account);

json_t *sprites_json(Db *db, int64_t id);
/* {items, worn} */
json_t *sprites_wardrobe_json(Db *db, int64_t account);

/* 0 is the game's own look. */
void sprites_wear(Db *db, int64_t account, int64_t id);
/* One that was refused is only hidden, since it is part of its owner's history. */
void sprites_delete(Db *db, const Sprite *sprite);
/* Deletes the oldest of the refused, a bounded number at a time. True if there may be more. */
bool sprites_sweep(Db *db, int64_t now_ms);
