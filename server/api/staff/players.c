#include "store/players.h"

#include <string.h>

#include "api/community/reports.h"
#include "api/fields.h"
#include "api/routes.h"
#include "api/staff/target.h"
#include "base/clock.h"
#include "store/ledger_reading.h"

enum { SEARCH_CHARACTERS_MAX = EMAIL_SIZE - 1 };

static const char *const GROUPS[PLAYER_GROUP_COUNT] = {
    [PLAYERS_ALL] = "",        [PLAYERS_ONLINE] = "online", [PLAYERS_STAFF] = "staff",
    [PLAYERS_MUTED] = "muted", [PLAYERS_BANNED] = "banned",
};

static ApiResult read_group(const Call *call, PlayerGroup *group)
{
    for (*group = 0; *group < PLAYER_GROUP_COUNT; (*group)++)
        if (strcmp(call_text(call, "only"), GROUPS[*group]) == 0)
            return api_result(API_OK);
    return api_fault(API_BAD_REQUEST, "only");
}

static ApiResult list(Db *db, Call *call, void *search)
{
    return call_answer(call, players_page(db, *(PlayerSearch *)search, clock_wall_ms()));
}

static ApiResult handle_players(Call *call)
{
    PlayerSearch search = {.after = INT64_MAX};
    Line sought;
    ApiResult result = field_optional_line(call, "search", SEARCH_CHARACTERS_MAX, &sought);
    if (!result.code)
        result = read_group(call, &search.among);
    if (!result.code)
        result = field_optional_id(call, "after", &search.after);
    if (result.code)
        return result;

    /* To anyone else all text is a name, or whether it matched would tell them a secret. */
    bool sees_private = call_may(call, MAY_SEE_PRIVATE);
    Ip ip;
    char address[INET6_ADDRSTRLEN];
    if (sees_private && strchr(sought.text, '@')) {
        search.email = sought.text;
    } else if (sees_private && ip_parse(sought.text, &ip)) {
        ip_format(ip, address);
        search.address = address;
    } else {
        search.name_part = sought.text;
    }
    return call_read(call, list, &search);
}

static json_t *stacks_json(Pb__SavedStack *const *stacks, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_pack("{s:I, s:s, s:I}", "slot",
                                              (json_int_t)stacks[i]->slot, "item", stacks[i]->item,
                                              "count", (json_int_t)stacks[i]->count));
    return list;
}

static json_t *character_json(const Content *content, const Pb__SavedCharacter *saved)
{
    if (!saved)
        return NULL;
    /* clang-format off */
    return json_pack("{s:s, s:I, s:I, s:i, s:I, s:I, s:I, s:o, s:o, s:o}",
                     "zone", saved->zone,
                     "x", (json_int_t)saved->x,
                     "y", (json_int_t)saved->y,
                     "level", content_level(content, saved->experience),
                     "experience", (json_int_t)saved->experience,
                     "gold", (json_int_t)saved->gold,
                     "bank_gold", (json_int_t)saved->bank_gold,
                     "bag", stacks_json(saved->bag, saved->n_bag),
                     "worn", stacks_json(saved->worn, saved->n_worn),
                     "bank", stacks_json(saved->bank, saved->n_bank));
    /* clang-format on */
}

static ApiResult inspect(Db *db, Call *call, void *context)
{
    int64_t id = *(int64_t *)context;
    json_t *shown = players_show(db, id, report_hidden_account(call), clock_wall_ms());
    if (!shown)
        return api_fault(API_NO_SUCH_PLAYER, "id");
    if (call_may(call, MAY_SEE_PRIVATE))
        json_object_update_new(shown, players_show_private(db, id));

    Account player;
    bool outranks = accounts_get(db, id, &player) && target_outranks(call, &player);
    Arena arena = {0};
    json_t *character =
        character_json(call->services->content, players_saved_character(db, id, &arena));
    arena_free(&arena);
    json_object_update_new(shown, json_pack("{s:b, s:b, s:o?}", "outranks_you", outranks, "is_you",
                                            id == call->account.id, "character", character));
    return call_answer(call, shown);
}

static ApiResult handle_player(Call *call)
{
    int64_t id = 0;
    ApiResult result = field_id(call, "id", &id);
    return result.code ? result : call_read(call, inspect, &id);
}

static ApiResult list_ledger(Db *db, Call *call, void *context)
{
    (void)context;
    int64_t player = 0, after = 0;
    const char *item = call_text(call, "item");
    ApiResult result = field_id(call, "player", &player);
    if (!result.code)
        result = field_optional_id(call, "after", &after);
    return result.code ? result
                       : call_answer(call, ledger_page(db, player, *item ? item : NULL, after));
}

static ApiResult handle_ledger(Call *call)
{
    return call_read(call, list_ledger, NULL);
}

const Route PLAYER_ROUTES[] = {
    {"GET", "/api/admin/players", MAY_MODERATE, LANE_STAFF, .handle = handle_players},
    {"GET", "/api/admin/player", MAY_MODERATE, LANE_STAFF, .handle = handle_player},
    {"GET", "/api/admin/ledger", MAY_MODERATE, LANE_STAFF, .handle = handle_ledger},
    {0},
};
