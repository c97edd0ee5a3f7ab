/* sprite_review.h: sprites as staff see them, and their decisions. Functions that change any run in
 * a StoreJob, and those that give JSON return a new reference. */
#pragma once

#include "store/sprites.h"

/* Pages, which begin `after` the last one's `next`, or with 0. */
json_t *sprite_review_page(Db *db, SpriteStatus status, int64_t after);
json_t *sprite_review_page_of(Db *db, int64_t account, int64_t after);
/* NULL if there is none. */
json_t *sprite_review_json(Db *db, int64_t id);
int64_t sprite_review_waiting(Db *db);

typedef struct {
    SpriteStatus status;
    const char *reason;
    int64_t staff;
} Decision;

/* Each takes the sprite as it was, and tells its owner. Only what is approved stays worn. */
void sprite_review_decide(Db *db, const Sprite *sprite, Decision decision, int64_t now_ms);
/* For one that can_undo. An owner who has not yet heard of the decision hears of neither. */
void sprite_review_undo(Db *db, const Sprite *sprite);

/* False unless it has one, of that size. */
bool sprite_review_fingerprint(Db *db, int64_t id, void *fingerprint, size_t size);
/* Visits all rejected and revoked art whose fingerprint has that size. A visit may not use `db`. */
typedef void RefusedVisitor(void *context, int64_t id, const void *fingerprint);
void sprite_review_each_refused(Db *db, size_t size, RefusedVisitor *visit, void *context);
/* {id, reason, player_name} of one of those. */
json_t *sprite_review_refused_json(Db *db, int64_t id);
