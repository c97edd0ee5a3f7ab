/* Staff's word to everyone who is playing. */
#include "api/fields.h"
#include "api/routes.h"
#include "base/clock.h"
#include "protocol/bounds.h"
#include "store/sanctions.h"

static ApiResult record(Db *db, Call *call, void *context)
{
    const Line *text = context;
    Sanction mute;
    if (sanctions_find(db, call->account.id, SANCTION_MUTE, clock_wall_ms(), &mute))
        return api_result(API_MUTED);
    call_audit(db, call, "announce", 0, json_pack("{s:s}", "text", text->text));
    return api_result(API_OK);
}

static ApiResult announce(Call *call)
{
    Line text;
    ApiResult result = field_line(call, "text", CHAT_CHARACTERS_MAX, &text);
    if (!result.code)
        result = call_take(call, LIMIT_ANNOUNCEMENTS, (uint64_t)call->account.id);
    if (!result.code)
        result = call_write(call, record, &text);
    if (result.code)
        return result;

    Pb__ChatLine line = PB__CHAT_LINE__INIT;
    line.channel = PB__CHANNEL__ANNOUNCEMENT;
    line.from = call->account.name;
    line.text = text.text;
    /* It names no speaker, so it reaches even those who ignore this one. */
    Pb__Tell tell = PB__TELL__INIT;
    tell.line = &line;
    bool posted = call_post(call, ADDRESS_HOST, LETTER(TELL, tell, &tell, ADDRESS_NONE));
    return api_result(posted ? API_OK : API_BUSY);
}

const Route ANNOUNCE_ROUTES[] = {
    {"POST", "/api/admin/announce", MAY_ANNOUNCE, LANE_STAFF, announce, .fields = {"text"}},
    {0},
};
