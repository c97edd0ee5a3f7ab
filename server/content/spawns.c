#include "content/spawns.h"

#include <string.h>

#include "content/additions.h"
#include "content/references.h"

enum { SPAWNS_MAX = 1000, PORTALS_MAX = 1000 };

static const Spawn *find_spawn(const ZoneDraft *draft, const char *name)
{
    Word wanted = word_folded(name);
    for (size_t i = 0; *wanted.text && i < draft->spawn_count; i++)
        if (strcmp(word_folded(draft->spawns[i].object->name).text, wanted.text) == 0)
            return &draft->spawns[i];
    return NULL;
}

static void read_spawn(ObjectReader *reader)
{
    ZoneDraft *draft = reader->draft;
    if (find_spawn(draft, reader->object->name))
        site_error(&reader->site, "an earlier spawn has the same name");
    Spawn spawn = {reader->object, {-1, -1}};
    Tile tile;
    if (object_find_open_tile(reader, &tile))
        spawn.tile = tile;
    draft->spawns[draft->spawn_count++] = spawn;
}

void spawns_read(ZoneDraft *draft)
{
    const TiledMap *map = draft->map;
    size_t count = 0;
    bool has_own = false; /* The default is never one that another pack has added. */
    for (size_t i = 0; i < map->object_count; i++)
        if (tiled_is_class(&map->objects[i], "spawn")) {
            count++;
            has_own |= !map->objects[i].added_at;
        }
    if (!has_own)
        site_error(&draft->site, "has no object of the class \"spawn\", where players arrive");
    else if (count > SPAWNS_MAX)
        site_error(&draft->site, "has more than %d spawns", SPAWNS_MAX);
    if (!has_own || count > SPAWNS_MAX)
        return;

    draft->spawns = arena_alloc(&draft->site.loader->scratch, count, sizeof(Spawn));
    ObjectReader reader = {.draft = draft};
    for (size_t i = 0; i < map->object_count; i++)
        if (tiled_is_class(&map->objects[i], "spawn")) {
            object_turn_to(&reader, &map->objects[i]);
            read_spawn(&reader);
        }

    const Spawn *named = find_spawn(draft, "start"), *usual = named ? named : draft->spawns;
    draft->zone->spawn = usual->tile;
    for (const Spawn *spawn = draft->spawns; spawn < draft->spawns + count; spawn++) {
        object_turn_to(&reader, spawn->object);
        if (spawn == usual)
            draft->zone->safe = object_flag(&reader, "safe");
        else if (object_flag(&reader, "safe"))
            object_doubt(&reader, "\"safe\" counts only on the default spawn");
    }
}

void spawns_note_object(ObjectReader *reader)
{
    if (!reader->site.pack)
        object_doubt(reader, "a lone map has one start, so this spawn is not used");
}

Tile spawns_find_arrival(const Site *site, const ZoneDef *zone, const char *name)
{
    const ZoneDraft *there = &site->loader->drafts[zone->id];
    if (!name || !there->spawn_count)
        return zone->spawn;
    const Spawn *spawn = find_spawn(there, additions_own_name(site, name).text);
    if (spawn || (spawn = find_spawn(there, name)))
        return spawn->tile;
    if (site->loader->additions_unread)
        return zone->spawn;

    Guess guess = {.typed = name};
    for (size_t i = 0; i < there->spawn_count; i++)
        additions_offer(&guess, there->spawns[i].object->name);
    site_error(site, "the zone \"%s\" has no spawn \"%s\"%s", zone->key, name,
               guess_hint(&guess).text);
    return zone->spawn;
}

/* Add-ons know nothing of each other, so where theirs meet, the world must still load. */
static bool are_strangers(const TiledObject *one, const TiledObject *other)
{
    return one->added_at && other->added_at && one->added_at->pack != other->added_at->pack;
}

static bool overlaps(const Portal *portal, Tile first, Tile last)
{
    return last.x >= portal->first.x && first.x <= portal->last.x && last.y >= portal->first.y &&
           first.y <= portal->last.y;
}

static void refuse_spawns_under(const ObjectReader *reader, const Portal *portal)
{
    const Site *site = &reader->site;
    for (size_t i = 0; i < reader->draft->spawn_count; i++) {
        const Spawn *spawn = &reader->draft->spawns[i];
        if (overlaps(portal, spawn->tile, spawn->tile))
            faults_add(site->loader->faults,
                       are_strangers(reader->object, spawn->object) ? FAULT_WARNING : FAULT_ERROR,
                       site->file, site->place,
                       "covers a spawn (%s), so players would arrive on a portal",
                       spawn->object->place);
    }
}

static void doubt_portals_under(const ObjectReader *reader, const Portal *portal)
{
    for (size_t i = 0; i < reader->portals.count; i++) {
        const Portal *earlier = &reader->portals.items[i];
        if (earlier->zone && overlaps(portal, earlier->first, earlier->last)) {
            object_doubt(reader,
                         "shares a tile with the portal to \"%s\", which players take "
                         "instead; move one of them",
                         earlier->zone->key);
            return;
        }
    }
}

void portal_read(ObjectReader *reader)
{
    const Site *site = &reader->site;
    if (!site->pack) {
        object_doubt(reader, "a lone map has no other zone for a portal to lead to");
        return;
    }
    if (reader->portals.count == PORTALS_MAX) {
        site_error(site, "the map has more than %d portals", PORTALS_MAX);
        return;
    }
    Portal portal = {.first = reader->object->first, .last = reader->object->last};
    Tile open;
    if (object_find_open_tile(reader, &open))
        refuse_spawns_under(reader, &portal);
    if (reader->object->added_at)
        doubt_portals_under(reader, &portal);

    const char *zone = object_property(reader, "zone");
    if (!zone)
        site_error(site, "a portal needs the property \"zone\"");
    else if ((portal.zone = reference_resolve(site, KIND_ZONE, zone)))
        portal.arrival = spawns_find_arrival(site, portal.zone, object_property(reader, "spawn"));
    array_push(&reader->portals, portal);
}
