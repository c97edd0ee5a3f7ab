/* wardrobe.c: a player's own sprites, and the sheets that others may see. */
#include "api/fields.h"
#include "api/routes.h"
#include "store/sprites.h"

static bool is_mine(const Call *call, const Sprite *sprite)
{
    return sprite->account == call->account.id && !sprite->hidden;
}

static ApiResult find_mine(Db *db, const Call *call, Sprite *sprite)
{
    int64_t id = 0;
    ApiResult result = field_id(call, "id", &id);
    if (result.code)
        return result;
    return api_result(sprites_get(db, id, sprite) && is_mine(call, sprite) ? API_OK
                                                                           : API_NOT_FOUND);
}

static ApiResult list_mine(Db *db, Call *call, void *unused)
{
    (void)unused;
    call_answer(call, json_pack("{s:i, s:i}", "pending_max", SPRITES_PENDING_MAX, "kept_max",
                                SPRITES_KEPT_MAX));
    return call_answer(call, sprites_wardrobe_json(db, call->account.id));
}

static ApiResult handle_mine(Call *call)
{
    return call_read(call, list_mine, NULL);
}

static ApiResult wear(Db *db, Call *call, void *unused)
{
    (void)unused;
    Sprite sprite = {0};
    if (field_given(call, "id")) {
        ApiResult result = find_mine(db, call, &sprite);
        if (result.code)
            return result;
        if (sprite.status != SPRITE_APPROVED)
            return api_result(API_NOT_APPROVED);
    }
    sprites_wear(db, call->account.id, sprite.id);
    return api_result(API_OK);
}

static ApiResult handle_wear(Call *call)
{
    ApiResult result = call_take(call, LIMIT_CHANGES, (uint64_t)call->account.id);
    return result.code ? result : call_write(call, wear, NULL);
}

static ApiResult delete_sprite(Db *db, Call *call, void *unused)
{
    (void)unused;
    Sprite sprite;
    ApiResult result = find_mine(db, call, &sprite);
    if (!result.code)
        sprites_delete(db, &sprite);
    return result;
}

static ApiResult handle_delete(Call *call)
{
    return call_write(call, delete_sprite, NULL);
}

static ApiResult read_sheet(Db *db, Call *call, void *id)
{
    Sprite sprite;
    if (sprites_get(db, *(int64_t *)id, &sprite) &&
        (sprite.status == SPRITE_APPROVED || is_mine(call, &sprite) || call_may(call, MAY_REVIEW)))
        sprites_read_sheet(db, sprite.id, &call->response->file);
    return api_result(call->response->file.size ? API_OK : API_NOT_FOUND);
}

static ApiResult handle_sheet(Call *call)
{
    int64_t id = 0;
    ApiResult result = field_id(call, "id", &id);
    return result.code ? result : call_read(call, read_sheet, &id);
}

const Route WARDROBE_ROUTES[] = {
    {"GET", "/api/sprites/mine", MAY_PLAY, LANE_QUICK, .handle = handle_mine},
    {"POST", "/api/sprites/wear", MAY_PLAY, LANE_QUICK, .handle = handle_wear},
    {"POST", "/api/sprites/delete", MAY_PLAY, LANE_QUICK, .handle = handle_delete},
    {"GET", "/api/sprites/sheet", MAY_PLAY, LANE_QUICK, .handle = handle_sheet},
    {0},
};
