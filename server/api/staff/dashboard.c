/* How the server is faring, and who is where. */
#include "api/community/reports.h"
#include "api/fields.h"
#include "api/routes.h"
#include "store/reports.h"
#include "store/sprite_review.h"

/* Adds them to `object`, and returns it. */
static json_t *with_vitals(json_t *object, Vitals vitals)
{
    json_object_update_new(object, json_pack("{s:i, s:i, s:i, s:i}", "players", vitals.players,
                                             "tick_p50_us", vitals.tick_p50_us, "tick_max_us",
                                             vitals.tick_max_us, "store_ms", vitals.store_ms));
    return object;
}

static json_t *zones_json(const Content *content, Census *census, int64_t now_ms)
{
    json_t *zones = json_array();
    for (size_t i = 0; i < content->zone_count; i++) {
        const ZoneDef *zone = &content->zones[i];
        ZoneHealth health = census_health(census, zone->key, now_ms);
        json_t *row =
            json_pack("{s:s, s:s, s:s, s:b, s:b}", "key", zone->key, "name", zone->name, "map_url",
                      zone->map_url, "paused", health.paused, "stuck", health.stuck);
        json_array_append_new(zones, with_vitals(row, health.vitals));
    }
    return zones;
}

static json_t *samples_json(Census *census, int64_t since_ms, int64_t now_ms)
{
    json_t *rows = json_array();
    Samples samples = census_samples(census, since_ms, now_ms);
    for (size_t i = 0; i < samples.count; i++) {
        const Sample *sample = &samples.items[i];
        json_t *row =
            json_pack("{s:I, s:i}", "time_ms", (json_int_t)sample->time_ms, "zones", sample->zones);
        json_array_append_new(rows, with_vitals(row, sample->vitals));
    }
    array_free(&samples);
    return rows;
}

static ApiResult count_waiting(Db *db, Call *call, void *context)
{
    (void)context;
    json_int_t sprites = sprite_review_waiting(db);
    json_int_t reports = reports_waiting(db, report_hidden_account(call));
    return call_answer(
        call, json_pack("{s:I, s:I}", "sprites_waiting", sprites, "reports_waiting", reports));
}

static ApiResult show_dashboard(Call *call)
{
    int64_t since_ms = 0;
    ApiResult result = field_given(call, "since_ms")
                           ? field_number(call, "since_ms", 0, INT64_MAX, &since_ms)
                           : api_result(API_OK);
    if (result.code)
        return result;
    Census *census = social_census(call->services->social);
    int64_t now_ms = census_now_ms(census);
    call_answer(call, json_pack("{s:I, s:I, s:o, s:o}", "now_ms", (json_int_t)now_ms, "started_ms",
                                (json_int_t)census_started_ms(census), "zones",
                                zones_json(call->services->content, census, now_ms), "samples",
                                samples_json(census, since_ms, now_ms)));
    NodeList nodes = call->services->nodes;
    if (nodes.list)
        call_answer(call, json_pack("{s:o}", "nodes", nodes.list(nodes.context)));
    return call_read(call, count_waiting, NULL);
}

static ApiResult name_players(Db *db, Call *call, void *context)
{
    const Sightings *sightings = context;
    json_t *players = json_array();
    for (size_t i = 0; i < sightings->count; i++) {
        Sighting seen = sightings->items[i];
        Account account;
        if (accounts_get(db, seen.character, &account))
            json_array_append_new(players,
                                  json_pack("{s:I, s:s, s:i, s:i}", "id", (json_int_t)account.id,
                                            "name", account.name, "x", seen.x, "y", seen.y));
    }
    return call_answer(call, json_pack("{s:o}", "players", players));
}

static ApiResult show_zone(Call *call)
{
    const ZoneDef *zone = content_zone(call->services->content, call_text(call, "key"));
    if (!zone)
        return api_fault(API_NOT_FOUND, "key");
    Census *census = social_census(call->services->social);
    Sightings sightings = census_players(census, zone->key, census_now_ms(census));
    ApiResult result = call_read(call, name_players, &sightings);
    array_free(&sightings);
    return result;
}

const Route DASHBOARD_ROUTES[] = {
    {"GET", "/api/admin/dashboard", MAY_WATCH, LANE_STAFF, .handle = show_dashboard},
    {"GET", "/api/admin/zone", MAY_WATCH, LANE_STAFF, show_zone, .fields = {"key"}},
    {0},
};
