#include "api/community/fellows.h"

#include "api/fields.h"
#include "base/clock.h"
#include "store/standings.h"

/* If it is lost, the lists are right when they are next fetched. */
static void post(const Call *call, Bulletin bulletin)
{
    Pb__News news = PB__NEWS__INIT;
    news.kind = bulletin.kind;
    news.player = (uint64_t)bulletin.subject.id;
    news.name = bulletin.subject.name;
    news.rank = bulletin.rank;
    Pb__Tell tell = PB__TELL__INIT;
    tell.guild = bulletin.guild;
    tell.hearers = &bulletin.hearer;
    tell.n_hearers = bulletin.hearer != 0;
    tell.news = (Pb__News *[]){&news};
    tell.n_news = 1;
    bus_post(call->services->bus, ADDRESS_SOCIAL, LETTER(TELL, tell, &tell, ADDRESS_NONE));
}

ApiResult fellows_write(Call *call, Step *step, void *context, const Bulletin *bulletin)
{
    ApiResult result = call_take(call, LIMIT_CHANGES, (uint64_t)call->account.id);
    if (!result.code)
        result = call_write(call, step, context);
    if (!result.code && (bulletin->guild || bulletin->hearer))
        post(call, *bulletin);
    return result;
}

ApiResult fellows_check_voice(Db *db, const Call *call)
{
    Arena arena = {0};
    const Pb__Standing *standing =
        standings_read(db, (uint64_t)call->account.id, clock_wall_ms(), &arena);
    ApiCode code = API_OK;
    if (standing && (standing->muted_ms || standing->quiet_ms))
        code = standing->muted_ms ? API_MUTED : API_TOO_NEW;
    arena_free(&arena);
    return api_result(code);
}

ApiResult fellows_find_other(Db *db, Call *call, Account *other)
{
    ApiResult result = field_player(db, call, other);
    if (result.code)
        return result;
    if (other->id == call->account.id)
        return api_fault(API_NOT_YOURSELF, "player");
    return call_answer(call, json_pack("{s:s}", "player_name", other->name));
}

void fellows_add_presence(const Call *call, json_t *players)
{
    Directory *directory = social_directory(call->services->social);
    for (size_t i = 0; i < json_array_size(players); i++) {
        json_t *player = json_array_get(players, i);
        char *zone_name = directory_find(
            directory, (uint64_t)json_integer_value(json_object_get(player, "player")));
        json_object_set_new(player, "zone_name", zone_name ? json_string(zone_name) : json_null());
        free(zone_name);
    }
}
