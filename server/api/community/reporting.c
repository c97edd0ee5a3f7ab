/* A player reports a line, a sprite, or a guild's name or message. The request only points at it:
 * the evidence is the server's own. */
#include "api/community/reports.h"
#include "api/fields.h"
#include "base/clock.h"
#include "store/guilds.h"
#include "store/reports.h"
#include "store/sprites.h"

static const char *const CHANNEL_NAMES[] = {
    [PB__CHANNEL__NEARBY] = "nearby", [PB__CHANNEL__ZONE] = "zone",
    [PB__CHANNEL__WORLD] = "world",   [PB__CHANNEL__WHISPER] = "whisper",
    [PB__CHANNEL__PARTY] = "party",   [PB__CHANNEL__GUILD] = "guild",
};

/* The caller frees it. */
static char *dump_context(const Excerpt *excerpt)
{
    json_t *lines = json_array();
    for (size_t i = 0; i < excerpt->lines.count; i++) {
        const Remark *line = &excerpt->lines.items[i];
        json_array_append_new(
            lines, json_pack("{s:I, s:s, s:s, s:I, s:s, s:s?, s:s, s:b}", "time_ms",
                             (json_int_t)line->time_ms, "channel", CHANNEL_NAMES[line->channel],
                             "zone", line->zone, "player", (json_int_t)line->speaker, "player_name",
                             line->from, "to", line->hearer ? line->to : NULL, "text", line->text,
                             "reported", line == excerpt->subject));
    }
    char *text = json_dumps(lines, JSON_COMPACT);
    json_decref(lines);
    return text;
}

static ApiResult find_owner(Db *db, Call *call, void *context)
{
    (void)call;
    NewReport *report = context;
    Sprite sprite;
    if (!sprites_get(db, report->sprite, &sprite) || sprite.status != SPRITE_APPROVED)
        return api_fault(API_NOT_FOUND, "sprite");
    report->account = sprite.account;
    return api_result(API_OK);
}

static ApiResult add_report(Db *db, const NewReport *report)
{
    if (report->account == report->reporter)
        return api_result(API_NOT_YOURSELF);
    return reports_add(db, report, clock_wall_ms())
               ? api_result(API_OK)
               : (ApiResult){API_LIMIT_REACHED, .limit = OPEN_REPORTS_MAX};
}

static ApiResult write_report(Db *db, Call *call, void *context)
{
    /* A sprite may have gone since it was found, and its picture with it. */
    NewReport *report = context;
    ApiResult result = report->sprite ? find_owner(db, call, report) : api_result(API_OK);
    return result.code ? result : add_report(db, report);
}

/* The leader answers for a guild's name, and its author for the message, which only members see. */
static ApiResult write_guild_report(Db *db, Call *call, void *context)
{
    Line name, message;
    ApiResult result = field_line(call, "guild", LINE_CHARACTERS_MAX, &name);
    if (!result.code)
        result = field_optional_line(call, "message", LINE_CHARACTERS_MAX, &message);
    if (result.code)
        return result;
    Guild guild;
    if (!guilds_find(db, name.text, &guild))
        return api_fault(API_NOT_FOUND, "guild");

    NewReport report = *(NewReport *)context;
    report.guild = guild.id;
    report.guild_part = *message.text ? "message" : "name";
    report.text = *message.text ? message.text : guild.name;
    report.context = "[]";
    if (!*message.text)
        report.account = guild.leader;
    else if (guilds_membership(db, report.reporter).guild == guild.id)
        report.account = guilds_author_of(db, guild.id, message.text);
    return report.account ? add_report(db, &report) : api_fault(API_NOT_FOUND, "message");
}

static ApiResult gather_for_line(Call *call, NewReport *report, Excerpt *excerpt)
{
    *excerpt = excerpt_around_line(social_transcript(call->services->social),
                                   (uint64_t)report->line, report->reporter);
    if (!excerpt->subject)
        return api_fault(API_LINE_FORGOTTEN, "line");
    report->account = excerpt->subject->speaker;
    report->speaker_name = excerpt->subject->from;
    report->text = excerpt->subject->text;
    return api_result(API_OK);
}

static ApiResult gather_for_sprite(Call *call, NewReport *report, Excerpt *excerpt)
{
    ApiResult result = call_read(call, find_owner, report);
    if (!result.code)
        *excerpt = excerpt_around_speaker(social_transcript(call->services->social),
                                          report->account, report->reporter);
    return result;
}

static ApiResult file_report(Call *call, NewReport report, const Excerpt *excerpt)
{
    char *context = dump_context(excerpt);
    report.context = context;
    ApiResult result = call_write(call, write_report, &report);
    free(context);
    return result;
}

static ApiResult read_subject(const Call *call, NewReport *report)
{
    if (field_given(call, "guild")) {
        bool is_alone = !field_given(call, "line") && !field_given(call, "sprite");
        return api_fault(is_alone ? API_OK : API_BAD_REQUEST, "guild");
    }
    if (!field_given(call, "sprite"))
        return field_id(call, "line", &report->line);
    return field_given(call, "line") ? api_fault(API_BAD_REQUEST, "sprite")
                                     : field_id(call, "sprite", &report->sprite);
}

ApiResult report_submit(Call *call)
{
    Line reason;
    NewReport report = {.reporter = call->account.id, .reason = reason.text};
    ApiResult result = read_subject(call, &report);
    if (!result.code)
        result = field_optional_line(call, "reason", LINE_CHARACTERS_MAX, &reason);
    if (!result.code)
        result = call_take(call, LIMIT_REPORTS, (uint64_t)call->account.id);
    if (result.code)
        return result;
    if (field_given(call, "guild"))
        return call_write(call, write_guild_report, &report);

    Excerpt excerpt = {0};
    result = (report.line ? gather_for_line : gather_for_sprite)(call, &report, &excerpt);
    if (!result.code)
        result = file_report(call, report, &excerpt);
    excerpt_free(&excerpt);
    return result;
}
