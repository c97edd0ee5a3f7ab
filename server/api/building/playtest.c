/* Starting a play-test of the draft, and leaving doubles in one. */
#include <sodium.h>

#include "api/building/draft_view.h"
#include "api/fields.h"
#include "api/routes.h"
#include "protocol/message.h"

static ApiResult read_place(const Call *call, Pb__Place *place)
{
    int64_t x = 0, y = 0;
    ApiResult result = field_number(call, "x", 0, GRID_SIDE_MAX - 1, &x);
    if (!result.code)
        result = field_number(call, "y", 0, GRID_SIDE_MAX - 1, &y);
    place->x = (uint32_t)x;
    place->y = (uint32_t)y;
    return result;
}

static bool has_place(const Call *call)
{
    return field_given(call, "x") || field_given(call, "y");
}

static ApiResult start(Call *call, const Content *draft, Pb__Place place)
{
    const ZoneDef *zone = content_zone(draft, call_text(call, "zone"));
    if (!zone)
        return api_fault(API_NOT_FOUND, "zone");
    if (!has_place(call)) {
        place.x = (uint32_t)zone->spawn.x;
        place.y = (uint32_t)zone->spawn.y;
    }
    Pb__Playtest request = PB__PLAYTEST__INIT;
    /* By chance, so that a page that outlives the daemon does not stray into another. */
    request.number = 1 + randombytes_uniform(INT32_MAX);
    request.builder = (uint64_t)call->account.id;
    request.zone = message_text(zone->key);
    request.place = &place;

    Library *library = call->services->library;
    if (!library_hold_draft(library, request.number, request.builder, draft))
        return (ApiResult){API_LIMIT_REACHED, .limit = DRAFTS_HELD_MAX};
    if (!call_post(call, ADDRESS_HOST, LETTER(PLAYTEST, playtest, &request, ADDRESS_NONE))) {
        library_drop_draft(library, request.number);
        return api_result(API_BUSY);
    }
    return call_answer(call, json_pack("{s:I}", "playtest", (json_int_t)request.number));
}

static ApiResult handle_playtest(Call *call)
{
    Pb__Place place = PB__PLACE__INIT;
    ApiResult result = has_place(call) ? read_place(call, &place) : api_result(API_OK);
    if (result.code)
        return result;
    DraftView view;
    result = draft_view_open(call, &view);
    if (!result.code) {
        const Content *draft = draft_view_load(&view);
        result = draft ? start(call, draft, place) : draft_view_refuse(call, &view);
        content_release(draft);
    }
    draft_view_close(&view);
    return result;
}

static ApiResult handle_doubles(Call *call)
{
    int64_t number = 0;
    Pb__Place place = PB__PLACE__INIT;
    ApiResult result = field_number(call, "playtest", 1, INT32_MAX, &number);
    if (!result.code && has_place(call))
        result = read_place(call, &place);
    if (!result.code)
        result = call_take(call, LIMIT_CHANGES, (uint64_t)call->account.id);
    if (result.code)
        return result;
    const Content *draft = library_borrow_draft(call->services->library, (uint32_t)number);
    if (!draft)
        return api_fault(API_NOT_FOUND, "playtest");
    content_release(draft);

    Pb__Playtest request = PB__PLAYTEST__INIT;
    request.number = (uint32_t)number;
    request.builder = (uint64_t)call->account.id;
    request.place = has_place(call) ? &place : NULL;
    bool posted = call_post(call, ADDRESS_HOST, LETTER(DOUBLES, doubles, &request, ADDRESS_NONE));
    return api_result(posted ? API_OK : API_BUSY);
}

const Route PLAYTEST_ROUTES[] = {
    {"POST", "/api/build/playtest", MAY_BUILD, LANE_BUILDING, handle_playtest, .fields = {"zone"}},
    {"POST", "/api/build/doubles", MAY_BUILD, LANE_QUICK, .handle = handle_doubles},
    {0},
};
