/* upload.c: turns a player's picture into stored sheets, to look at or to keep. */
#include "api/fields.h"
#include "api/routes.h"
#include "base/base64.h"
#include "base/clock.h"
#include "base/memory.h"
#include "image/fingerprint.h"
#include "image/reading.h"
#include "image/sheet.h"
#include "store/sprites.h"

static const char DEFAULT_TITLE[] = "Untitled";

typedef struct {
    Bitmap bitmap;
    Reading reading;
} Picture;

static ApiResult read_wishes(const Call *call, Wishes *wishes)
{
    *wishes = (Wishes){.has_layout = field_given(call, "layout")};
    if (wishes->has_layout && !layout_parse(call_text(call, "layout"), &wishes->layout))
        return api_fault(API_BAD_REQUEST, "layout");
    if (field_given(call, "background") &&
        !reading_parse_background(call_text(call, "background"), &wishes->background))
        return api_fault(API_BAD_REQUEST, "background");
    int64_t characters = 0;
    if (field_optional_id(call, "characters", &characters).code ||
        (characters > 1 && characters != CAST_SIZE))
        return api_fault(API_BAD_REQUEST, "characters");
    wishes->characters = (int32_t)characters;
    return api_result(API_OK);
}

/* With the readings that its size allows, since the player may know better than the guess. */
static ApiResult refuse_sheet(Call *call, const Picture *picture, const char *cause)
{
    call->response->about = json_pack("{s:s++, s:o}", "message", "The picture ", cause, ".",
                                      "options", reading_options_json(&picture->bitmap));
    return api_result(API_NOT_A_SHEET);
}

/* Free the picture's pixels, whatever the result. */
static ApiResult read_picture(Call *call, Picture *picture)
{
    Wishes wishes;
    ApiResult result = read_wishes(call, &wishes);
    if (!result.code)
        result = call_take(call, LIMIT_PREVIEWS, (uint64_t)call->account.id);
    if (result.code)
        return result;

    const Buffer *file = &call->request->body;
    const char *damage = image_decode_png(file->bytes, file->size, &picture->bitmap);
    if (damage) {
        call->response->about = json_pack("{s:s++}", "message", "The file ", damage, ".");
        return api_result(API_BAD_IMAGE);
    }
    char *cause = reading_settle(&picture->bitmap, &wishes, &picture->reading);
    if (cause)
        result = refuse_sheet(call, picture, cause);
    free(cause);
    return result;
}

static ApiResult with_picture(Call *call, ApiResult (*use)(Call *call, const Picture *picture))
{
    Picture picture = {0};
    ApiResult result = read_picture(call, &picture);
    if (!result.code)
        result = use(call, &picture);
    free(picture.bitmap.pixels);
    return result;
}

static json_t *base64_json(const Buffer *bytes)
{
    char *text = base64_encode(bytes);
    json_t *json = json_string_nocheck(text);
    free(text);
    return json;
}

static ApiResult preview(Call *call, const Picture *picture)
{
    const Arrangement *arrangement = &picture->reading.arrangement;
    json_t *sheets = json_array();
    bool any_shows = false;
    for (int32_t character = 0; character < arrangement->characters; character++) {
        Sheet sheet;
        bool shows = sheet_make(&picture->bitmap, arrangement, character, &sheet);
        json_array_append_new(sheets, shows ? base64_json(&sheet.png) : json_null());
        any_shows |= shows;
        sheet_free(&sheet);
    }
    call_answer(call, reading_json(&picture->reading));
    call_answer(call, json_pack("{s:o, s:o}", "options", reading_options_json(&picture->bitmap),
                                "sheets", sheets));
    return any_shows ? api_result(API_OK)
                     : refuse_sheet(call, picture, "is empty, once its background is removed");
}

static ApiResult handle_preview(Call *call)
{
    return with_picture(call, preview);
}

static ApiResult add_sprite(Db *db, Call *call, void *sprite)
{
    SpriteCounts counts = sprites_count(db, call->account.id);
    if (counts.pending >= SPRITES_PENDING_MAX)
        return (ApiResult){API_LIMIT_REACHED, .limit = SPRITES_PENDING_MAX};
    if (counts.kept >= SPRITES_KEPT_MAX)
        return (ApiResult){API_LIMIT_REACHED, .limit = SPRITES_KEPT_MAX};
    /* Last, so that an upload that is refused costs none of the few allowed. */
    ApiResult result = call_take(call, LIMIT_UPLOADS, (uint64_t)call->account.id);
    return result.code
               ? result
               : call_answer(call, sprites_json(db, sprites_add(db, sprite, clock_wall_ms())));
}

static ApiResult upload(Call *call, const Picture *picture)
{
    const Arrangement *arrangement = &picture->reading.arrangement;
    Line title;
    int64_t character = 0;
    ApiResult result = field_optional_line(call, "title", SPRITE_TITLE_MAX, &title);
    if (!result.code && field_given(call, "character"))
        result = field_number(call, "character", 0, arrangement->characters - 1, &character);
    if (result.code)
        return result;

    Sheet sheet;
    if (!sheet_make(&picture->bitmap, arrangement, (int32_t)character, &sheet))
        return refuse_sheet(call, picture, "is empty where that character should be");
    Fingerprint fingerprint = fingerprint_of(&sheet.bitmap);
    NewSprite sprite = {
        .account = call->account.id,
        .title = *title.text ? title.text : DEFAULT_TITLE,
        .layout = LAYOUTS[arrangement->layout].name,
        .png = &sheet.png,
        .fingerprint = &fingerprint,
        .fingerprint_size = sizeof fingerprint,
    };
    result = call_write(call, add_sprite, &sprite);
    sheet_free(&sheet);
    return result;
}

static ApiResult handle_upload(Call *call)
{
    return with_picture(call, upload);
}

const Route UPLOAD_ROUTES[] = {
    {"POST", "/api/sprites/preview", MAY_PLAY, LANE_IMAGES, .handle = handle_preview,
     .body = BODY_FILE},
    {"POST", "/api/sprites/upload", MAY_PLAY, LANE_IMAGES, .handle = handle_upload,
     .body = BODY_FILE},
    {0},
};
