#include <string.h>

#include "api/accounts/names.h"
#include "api/fields.h"
#include "api/routes.h"
#include "api/staff/target.h"
#include "base/clock.h"
#include "store/pending.h"
#include "store/tokens.h"

static const Reach EVEN_SELF = {.self = true};

typedef struct {
    char name[NAME_SIZE];
    Line reason;
} Renaming;

static ApiResult rename_player(Db *db, Call *call, Account *player, void *context)
{
    const Renaming *renaming = context;
    const char *name = renaming->name, *reason = renaming->reason.text;
    if (strcmp(name, player->name) == 0)
        return api_fault(API_ALREADY_DECIDED, "name");
    if (!accounts_rename(db, player->id, name))
        return api_fault(API_NAME_TAKEN, "name");
    pending_withdraw(db, player->id, NOTICE(RENAMED), 0);
    pending_add(db, player->id, (Notice){NOTICE(RENAMED), .subject = name, .reason = reason});
    call_audit(db, call, "rename", player->id,
               json_pack("{s:s, s:s, s:s}", "from", player->name, "to", name, "reason", reason));
    memcpy(player->name, name, sizeof player->name);
    return call_answer(call, json_pack("{s:s}", "name", name));
}

static ApiResult handle_rename(Call *call)
{
    Renaming renaming = {0};
    ApiResult result = names_read(call, renaming.name);
    if (!result.code)
        result = field_optional_line(call, "reason", LINE_CHARACTERS_MAX, &renaming.reason);
    /* An admin has nobody above them to ask. */
    Reach reach = {.self = call->account.role == ROLE_ADMIN};
    return result.code ? result : target_act(call, reach, rename_player, &renaming);
}

static ApiResult rescue(Db *db, Call *call, Account *player, void *context)
{
    (void)context;
    pending_withdraw(db, player->id, NOTICE(RESCUED), 0);
    pending_add(db, player->id, (Notice){.kind = NOTICE(RESCUED)});
    call_audit(db, call, "rescue", player->id, NULL);
    return api_result(API_OK);
}

static ApiResult handle_rescue(Call *call)
{
    return target_act(call, EVEN_SELF, rescue, NULL);
}

static ApiResult issue_reset_link(Db *db, Call *call, Account *player, void *context)
{
    (void)context;
    Secret token = tokens_issue_reset(db, call->account.id, player->id, clock_wall_ms());
    char *link = tokens_link(TOKEN_RESET, call->services->site_url, &token);
    json_t *answer = json_pack("{s:s}", "link", link);
    free(link);
    return call_answer(call, answer);
}

static ApiResult handle_reset_link(Call *call)
{
    return target_act(call, EVEN_SELF, issue_reset_link, NULL);
}

/* By its key, with or without its pack. NULL if there is none, or several packs have one. */
static const ItemDef *find_item(const Content *content, const char *key)
{
    if (strchr(key, ':'))
        return content_item(content, key);
    const ItemDef *found = NULL;
    for (const ItemDef *item = content->items; item < content->items + content->item_count;
         item++) {
        if (strcmp(strchr(item->key, ':') + 1, key) != 0)
            continue;
        if (found)
            return NULL;
        found = item;
    }
    return found;
}

static ApiResult grant(Db *db, Call *call, Account *player, void *context)
{
    const Notice *gift = context;
    if (!pending_add(db, player->id, *gift))
        return (ApiResult){API_LIMIT_REACHED, .limit = PENDING_MAX};
    json_t *granted =
        json_pack("{s:s, s:I}", "item", gift->subject, "count", (json_int_t)gift->number);
    call_audit(db, call, "grant", player->id, json_incref(granted));
    return call_answer(call, granted);
}

static ApiResult handle_grant(Call *call)
{
    const char *key = call_text(call, "item");
    bool is_gold = strcmp(key, "gold") == 0;
    const ItemDef *item = is_gold ? NULL : find_item(call->services->content, key);
    if (!is_gold && !item)
        return api_fault(API_NO_SUCH_ITEM, "item");

    /* A grant arrives whole, so one that the bank could never hold would wait for ever. */
    int32_t most = is_gold ? GOLD_MAX : STACK_MAX;
    Notice gift = {NOTICE(GRANTED), .subject = item ? item->key : key};
    ApiResult result = field_number(call, "count", 1, most, &gift.number);
    return result.code ? result : target_act(call, EVEN_SELF, grant, &gift);
}

static ApiResult appoint(Db *db, Call *call, Account *player, void *role)
{
    static const ApiCode CODES[] = {
        [APPOINT_DONE] = API_OK,
        [APPOINT_UNCHANGED] = API_ALREADY_DECIDED,
        [APPOINT_LAST_ADMIN] = API_LAST_ADMIN,
    };
    return api_result(
        CODES[accounts_appoint(db, call->account.id, player, *(Role *)role, clock_wall_ms())]);
}

static ApiResult handle_role(Call *call)
{
    Role role = ROLE_PLAYER;
    return role_parse(call_text(call, "role"), &role) ? target_act(call, EVEN_SELF, appoint, &role)
                                                      : api_fault(API_BAD_REQUEST, "role");
}

const Route CARE_ROUTES[] = {
    {"POST", "/api/admin/rename", MAY_MODERATE, LANE_STAFF, handle_rename, NULL,
     .fields = {"name"}},
    {"POST", "/api/admin/rescue", MAY_MODERATE, LANE_STAFF, .handle = handle_rescue},
    {"POST", "/api/admin/reset-link", MAY_RESET, LANE_STAFF, .handle = handle_reset_link},
    {"POST", "/api/admin/grant", MAY_GRANT, LANE_STAFF, handle_grant, NULL, .fields = {"item"}},
    {"POST", "/api/admin/role", MAY_APPOINT, LANE_STAFF, handle_role, NULL, .fields = {"role"}},
    {0},
};
