#include "zone/speech.h"

#include "game/standing.h"
#include "protocol/message.h"
#include "zone/company.h"

/* Random, so that zones need not agree on them; and small enough for JavaScript. */
enum { LINE_ID_BITS = 48 };

static void tell_one(Resident *hearer, uint64_t speaker, Pb__ChatLine *line)
{
    Viewer *viewer = viewer_of(hearer);
    if (viewer && !standing_ignores(hearer->player, speaker))
        viewer_add_line(viewer, line);
}

static void tell_everyone(Zone *zone, uint64_t speaker, Pb__ChatLine *line)
{
    for (size_t i = 0; i < zone->residents.count; i++)
        tell_one(zone->residents.items[i], speaker, line);
}

static void tell_nearby(Zone *zone, const Player *speaker, Pb__ChatLine *line)
{
    Search search =
        sectors_search(&zone->world->players, area_around(speaker->body.tile, VIEW_X, VIEW_Y));
    for (const Entity *hearer; (hearer = search_next(&search));)
        tell_one(resident_of(hearer), speaker->character, line);
}

static PostResult pass_to_social(Zone *zone, const Player *speaker, const Event *event)
{
    Pb__Place place = PB__PLACE__INIT;
    place.x = (uint32_t)speaker->body.tile.x;
    place.y = (uint32_t)speaker->body.tile.y;
    Pb__Speech speech = PB__SPEECH__INIT;
    speech.character = speaker->character;
    speech.sequence = event->sequence;
    speech.line = event->line;
    speech.zone = zone->key;
    speech.place = &place;
    speech.guild = speaker->guild;
    return bus_post(zone->bus, ADDRESS_SOCIAL, LETTER(SPEECH, speech, &speech, zone->address));
}

void speech_publish(Zone *zone, const Event *event)
{
    Player *speaker = as_player(event->subject);
    event->line->id = rng_next(&zone->line_ids) >> (64 - LINE_ID_BITS) | 1;
    Pb__Channel channel = event->line->channel;
    bool stays_here = channel == PB__CHANNEL__NEARBY || channel == PB__CHANNEL__ZONE;
    /* Nobody hears a line that could not be reported, unless home is away. */
    PostResult result = pass_to_social(zone, speaker, event);
    if (result == POST_FULL || (result != POST_OK && !stays_here))
        world_report_refusal(zone->world, speaker, event->sequence, company_excuse(result));
    else if (channel == PB__CHANNEL__NEARBY)
        tell_nearby(zone, speaker, event->line);
    else if (channel == PB__CHANNEL__ZONE)
        tell_everyone(zone, speaker->character, event->line);
}

static void tell_hearer(Resident *hearer, const Pb__Tell *tell)
{
    /* Social hears a moment later than the zone that someone has left a guild. */
    Viewer *viewer = viewer_of(hearer);
    if (!viewer || (tell->guild && hearer->player->guild != tell->guild))
        return;
    if (tell->line)
        tell_one(hearer, tell->speaker, tell->line);
    if (tell->refusal)
        viewer_add_refusal(viewer, tell->refusal);
    if (tell->n_news)
        viewer_add_news(viewer, tell->news, tell->n_news);
}

void speech_tell(Zone *zone, const Pb__Tell *tell)
{
    if (!tell->n_hearers)
        tell_everyone(zone, tell->speaker, tell->line);
    for (size_t i = 0; i < tell->n_hearers; i++)
        tell_hearer(table_get(&zone->by_character, tell->hearers[i]), tell);
}
