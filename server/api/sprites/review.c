/* review.c: the queue of sprites, and staff's decisions on them. */
#include "api/fields.h"
#include "api/routes.h"
#include "api/sprites/copies.h"
#include "base/clock.h"
#include "store/sprite_review.h"

enum { BATCH_MAX = 100 };

/* By the status that a decision gives. */
static const struct {
    const char *action; /* in the audit log */
    bool follows[SPRITE_STATUS_COUNT];
} STEPS[SPRITE_STATUS_COUNT] = {
    [SPRITE_APPROVED] =
        {"approve", {[SPRITE_PENDING] = true, [SPRITE_REJECTED] = true, [SPRITE_REVOKED] = true}},
    [SPRITE_REJECTED] = {"reject", {[SPRITE_PENDING] = true}},
    [SPRITE_REVOKED] = {"revoke", {[SPRITE_APPROVED] = true}},
};

typedef struct {
    json_int_t id, version;
    const char *conflict; /* why it was left alone, if it was */
} Choice;

typedef struct {
    const Decision *decision; /* NULL to undo */
    Choice choices[BATCH_MAX];
    size_t count;
} Batch;

static ApiResult list(Db *db, Call *call, void *unused)
{
    (void)unused;
    SpriteStatus status = SPRITE_PENDING;
    if (field_given(call, "status") && !sprite_status_parse(call_text(call, "status"), &status))
        return api_fault(API_BAD_REQUEST, "status");
    int64_t player = 0, after = 0;
    ApiResult result = field_optional_id(call, "player", &player);
    if (!result.code)
        result = field_optional_id(call, "after", &after);
    if (result.code)
        return result;

    json_t *page =
        player ? sprite_review_page_of(db, player, after) : sprite_review_page(db, status, after);
    copies_flag(db, json_object_get(page, "items"));
    json_object_set_new(page, "waiting", json_integer(sprite_review_waiting(db)));
    return call_answer(call, page);
}

static ApiResult handle_list(Call *call)
{
    return call_read(call, list, NULL);
}

static const char *find_conflict(const Call *call, const Decision *decision, const Sprite *sprite,
                                 int64_t version)
{
    bool allowed = decision ? STEPS[decision->status].follows[sprite->status] : sprite->can_undo;
    if (!allowed || sprite->version != version)
        return "changed";
    if (sprite->status == SPRITE_APPROVED && sprite->owner_role > call->account.role)
        return "outranked";
    /* Or a moderator could overrule an admin. An admin has nobody above them to ask. */
    if (sprite->account == call->account.id && call->account.role != ROLE_ADMIN)
        return "yours";
    return NULL;
}

static void decide(Db *db, Call *call, const Sprite *sprite, const Decision *decision)
{
    sprite_review_decide(db, sprite, *decision, clock_wall_ms());
    call_audit(db, call, STEPS[decision->status].action, sprite->account,
               json_pack("{s:I, s:s, s:s}", "sprite", (json_int_t)sprite->id, "title",
                         sprite->title, "reason", decision->reason));
}

static void undo(Db *db, Call *call, const Sprite *sprite)
{
    sprite_review_undo(db, sprite);
    call_audit(db, call, "undo", sprite->account,
               json_pack("{s:I, s:s, s:s}", "sprite", (json_int_t)sprite->id, "title",
                         sprite->title, "status", sprite_status_name(sprite->earlier_status)));
}

static ApiResult apply(Db *db, Call *call, void *context)
{
    Batch *batch = context;
    for (Choice *choice = batch->choices; choice < batch->choices + batch->count; choice++) {
        Sprite sprite;
        choice->conflict = sprites_get(db, choice->id, &sprite)
                               ? find_conflict(call, batch->decision, &sprite, choice->version)
                               : "gone";
        if (choice->conflict)
            continue;
        if (batch->decision)
            decide(db, call, &sprite, batch->decision);
        else
            undo(db, call, &sprite);
    }
    return api_result(API_OK);
}

static ApiResult show_outcome(Db *db, Call *call, void *context)
{
    const Batch *batch = context;
    json_t *all = json_array(), *decided = json_array(), *conflicts = json_array();
    for (const Choice *choice = batch->choices; choice < batch->choices + batch->count; choice++) {
        json_t *sprite = sprite_review_json(db, choice->id);
        if (sprite && !choice->conflict)
            json_array_append(decided, sprite);
        else
            json_array_append_new(conflicts,
                                  json_pack("{s:I, s:s, s:O?}", "id", choice->id, "cause",
                                            sprite ? choice->conflict : "gone", "sprite", sprite));
        json_array_append_new(all, sprite);
    }
    copies_flag(db, all);
    json_decref(all);
    return call_answer(call, json_pack("{s:o, s:o}", "decided", decided, "conflicts", conflicts));
}

static ApiResult run_batch(Call *call, const Decision *decision)
{
    json_t *sprites = json_object_get(call->body, "sprites");
    Batch batch = {decision, .count = json_array_size(sprites)};
    if (batch.count < 1 || batch.count > BATCH_MAX)
        return (ApiResult){API_BAD_REQUEST, "sprites", .limit = BATCH_MAX};
    for (size_t i = 0; i < batch.count; i++)
        if (json_unpack(json_array_get(sprites, i), "{s:I, s:I}", "id", &batch.choices[i].id,
                        "version", &batch.choices[i].version) != 0)
            return api_fault(API_BAD_REQUEST, "sprites");
    ApiResult result = call_write(call, apply, &batch);
    return result.code ? result : call_read(call, show_outcome, &batch);
}

static ApiResult handle_decide(Call *call)
{
    Line reason;
    Decision decision = {.reason = reason.text, .staff = call->account.id};
    if (!sprite_status_parse(call_text(call, "status"), &decision.status) ||
        decision.status == SPRITE_PENDING)
        return api_fault(API_BAD_REQUEST, "status");
    ApiResult result = decision.status == SPRITE_APPROVED
                           ? field_optional_line(call, "reason", LINE_CHARACTERS_MAX, &reason)
                           : field_line(call, "reason", LINE_CHARACTERS_MAX, &reason);
    return result.code ? result : run_batch(call, &decision);
}

static ApiResult handle_undo(Call *call)
{
    return run_batch(call, NULL);
}

const Route REVIEW_ROUTES[] = {
    {"GET", "/api/admin/sprites", MAY_REVIEW, LANE_STAFF, .handle = handle_list},
    {"POST", "/api/admin/sprites/decide", MAY_REVIEW, LANE_STAFF, .handle = handle_decide},
    {"POST", "/api/admin/sprites/undo", MAY_REVIEW, LANE_STAFF, .handle = handle_undo},
    {0},
};
