/* Staff look guilds up, and rename or disband one. Its leader is told why. */
#include <string.h>

#include "api/accounts/names.h"
#include "api/community/fellows.h"
#include "api/fields.h"
#include "api/routes.h"
#include "api/staff/target.h"
#include "base/clock.h"
#include "store/guilds.h"
#include "store/pending.h"
#include "store/rosters.h"

typedef struct {
    Guild guild;
    Line reason;
} Case;

static ApiResult read_page(Db *db, Call *call, void *context)
{
    (void)context;
    int64_t after = INT64_MAX;
    Line search;
    ApiResult result = field_optional_id(call, "after", &after);
    if (!result.code)
        result = field_optional_line(call, "search", NAME_LENGTH_MAX, &search);
    return result.code ? result : call_answer(call, rosters_page(db, search.text, after));
}

static ApiResult read_guild(Db *db, Call *call, void *context)
{
    (void)context;
    int64_t id = 0;
    ApiResult result = field_id(call, "id", &id);
    if (result.code)
        return result;
    json_t *guild = rosters_guild(db, id, clock_wall_ms());
    fellows_add_presence(call, json_object_get(guild, "members"));
    return call_answer(call, guild);
}

static ApiResult open_case(Db *db, const Call *call, Case *subject)
{
    int64_t id = 0;
    ApiResult result = field_id(call, "id", &id);
    if (!result.code)
        result = field_optional_line(call, "reason", LINE_CHARACTERS_MAX, &subject->reason);
    if (result.code)
        return result;
    Account leader;
    if (!guilds_get(db, id, &subject->guild) || !accounts_get(db, subject->guild.leader, &leader))
        return api_fault(API_NOT_FOUND, "id");
    return api_fault(target_outranks(call, &leader) ? API_OUTRANKED : API_OK, "id");
}

/* Releases `more`, which adds to the audit's detail. */
static ApiResult close_case(Db *db, Call *call, const Case *subject, const char *action,
                            Notice notice, json_t *more)
{
    const Guild *guild = &subject->guild;
    notice.reason = subject->reason.text;
    pending_add(db, guild->leader, notice);
    json_t *detail = json_pack("{s:I, s:s, s:s}", "guild", (json_int_t)guild->id, "name",
                               guild->name, "reason", subject->reason.text);
    json_object_update_new(detail, more);
    call_audit(db, call, action, guild->leader, detail);
    return call_answer(call, json_pack("{s:s}", "name", notice.subject));
}

static ApiResult write_name(Db *db, Call *call, void *context)
{
    (void)context;
    Case subject;
    char name[NAME_SIZE];
    ApiResult result = open_case(db, call, &subject);
    if (!result.code)
        result = names_read(call, name);
    if (result.code)
        return result;
    if (strcmp(name, subject.guild.name) == 0)
        return api_fault(API_ALREADY_DECIDED, "name");
    if (!guilds_rename(db, subject.guild.id, name))
        return api_fault(API_NAME_TAKEN, "name");
    return close_case(db, call, &subject, "rename_guild",
                      (Notice){NOTICE(GUILD_RENAMED), .subject = name},
                      json_pack("{s:s}", "to", name));
}

static ApiResult write_disbanding(Db *db, Call *call, void *context)
{
    (void)context;
    Case subject;
    ApiResult result = open_case(db, call, &subject);
    if (result.code)
        return result;
    guilds_disband(db, subject.guild.id);
    return close_case(db, call, &subject, "disband_guild",
                      (Notice){NOTICE(GUILD_DISBANDED), .subject = subject.guild.name}, NULL);
}

static ApiResult handle_list(Call *call)
{
    return call_read(call, read_page, NULL);
}

static ApiResult handle_show(Call *call)
{
    return call_read(call, read_guild, NULL);
}

static ApiResult handle_rename(Call *call)
{
    return call_write(call, write_name, NULL);
}

static ApiResult handle_disband(Call *call)
{
    return call_write(call, write_disbanding, NULL);
}

const Route STAFF_GUILD_ROUTES[] = {
    {"GET", "/api/admin/guilds", MAY_MODERATE, LANE_STAFF, .handle = handle_list},
    {"GET", "/api/admin/guild", MAY_MODERATE, LANE_STAFF, .handle = handle_show},
    {"POST", "/api/admin/guild/rename", MAY_MODERATE, LANE_STAFF, handle_rename, NULL,
     .fields = {"name"}},
    {"POST", "/api/admin/guild/disband", MAY_MODERATE, LANE_STAFF, .handle = handle_disband},
    {0},
};
