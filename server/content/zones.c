#include "content/zones.h"

#include <string.h>

#include "content/additions.h"
#include "content/bounds.h"
#include "content/lone_start.h"
#include "content/named_areas.h"
#include "content/objects.h"
#include "content/spawns.h"
#include "content/terminals.h"

enum { WORLD_TILES_MAX = 16 * GRID_SIDE_MAX * GRID_SIDE_MAX, WARNING_GROUPS_MAX = 10 };

static bool read_terrain(ZoneDraft *draft)
{
    const Site *site = &draft->site;
    Loader *loader = site->loader;
    const Files *files = site->pack ? &site->pack->files : &(Files){.totals = &loader->totals};
    if (loader->tile_count > WORLD_TILES_MAX || loader->totals.is_overspent)
        return false;
    TiledMap *map = tiled_load(files, site->file, loader->faults);
    if (!map)
        return false;
    loader->tile_count += (size_t)map->width * (size_t)map->height;
    if (loader->tile_count > WORLD_TILES_MAX)
        site_error(site, "takes all the zones together past %d tiles", WORLD_TILES_MAX);

    if (site->pack)
        additions_join(loader, draft->zone, map);

    uint8_t *gated = terminals_mark_gates(site, map);
    Terrain terrain = {map, grid_create(map->width, map->height, gated ? gated : map->cells)};
    free(gated);
    array_push(&loader->snapshot->terrains, terrain);
    draft->map = map;
    draft->zone->grid = terrain.grid;
    draft->zone->map_url = tiled_publish(map, files, loader->snapshot->assets,
                                         site->pack ? FAULT_ERROR : FAULT_WARNING, loader->faults);
    return true;
}

void zones_read_map(const Site *site, ZoneDef *zone, const char *path)
{
    ZoneDraft *draft = &site->loader->drafts[zone->id];
    *draft = (ZoneDraft){.zone = zone, .site = site_named_by(site, path)};

    /* A wrong path is blamed on the file that holds it. */
    if (!files_exists(&site->pack->files, draft->site.file)) {
        site_error(site, "\"%s\" %s", path, FILE_MISSING);
    } else if (read_terrain(draft)) {
        spawns_read(draft);
        named_areas_read(draft);
    }
}

void zones_note_entrance(const Site *site, const ZoneDef *zone)
{
    site->loader->drafts[zone->id].entrance = site_member(site, "entrance");
}

static void find_entrance(const ZoneDraft *draft)
{
    const Site *site = &draft->entrance;
    Entrance *entrance = &draft->zone->entrance;
    if (zone_is_instanced(entrance->zone))
        site_member_error(site, "zone", "is an instance, where nobody can log in");
    else
        entrance->tile = spawns_find_arrival(site, entrance->zone, entrance->spawn);
    if (draft->zone->safe)
        site_error(site, "an instance ends when it empties, so its spawn cannot be \"safe\"");
}

/* The file's name without its extension, if that is fit to show and to save. */
static char *name_of_lone_map(const char *file)
{
    const char *name = basename(file), *dot = strrchr(name, '.');
    size_t length = dot ? (size_t)(dot - name) : strlen(name);
    json_t *utf8 = length && length <= DISPLAY_NAME_MAX ? json_stringn(name, length) : NULL;
    char *stem = mem_copy_text(utf8 ? json_string_value(utf8) : "map");
    json_decref(utf8);
    return stem;
}

static void read_lone_map(Loader *loader)
{
    Snapshot *snapshot = loader->snapshot;
    ZoneDef *zone = arena_new(&snapshot->arena, ZoneDef);
    ZoneDraft *draft = loader->drafts;
    *draft =
        (ZoneDraft){.zone = zone, .site = site_of_file(loader, NULL, loader->sources->lone_map)};

    char *name = name_of_lone_map(draft->site.file), *key = mem_format("map:%s", name);
    zone->name = arena_copy_text(&snapshot->arena, name);
    zone->key = arena_copy_text(&snapshot->arena, key);
    zone->safe = true;
    json_object_set_new(snapshot->ids[KIND_ZONE], key, json_integer(0));
    snapshot->content.zones = snapshot->content.start_zone = zone;
    free(name);
    free(key);

    if (read_terrain(draft) &&
        !lone_start_pick(draft->map, zone->grid, &zone->spawn, &draft->start_object))
        site_error(&draft->site, "every tile is a wall, so there is nowhere to start");
}

void zones_begin(Loader *loader)
{
    Content *content = &loader->snapshot->content;
    if (loader->sources->lone_map)
        content->zone_count = 1;
    loader->drafts = arena_alloc(&loader->scratch, content->zone_count, sizeof(ZoneDraft));
    if (loader->sources->lone_map)
        read_lone_map(loader);
    else
        additions_read(loader);
}

/* Other games' maps can hold hundreds of objects that mean nothing here. */
static void warn_in_groups(const Site *site, const Faults *doubts)
{
    struct {
        const Fault *first;
        size_t others;
    } groups[WARNING_GROUPS_MAX] = {0};
    size_t group_count = 0, ungrouped = 0;
    for (size_t i = 0; i < doubts->list.count; i++) {
        const Fault *doubt = &doubts->list.items[i];
        size_t group = 0;
        while (group < group_count && strcmp(groups[group].first->cause, doubt->cause) != 0)
            group++;
        if (group < group_count)
            groups[group].others++;
        else if (group_count < WARNING_GROUPS_MAX)
            groups[group_count++].first = doubt;
        else
            ungrouped++;
    }

    Faults *faults = site->loader->faults;
    for (size_t i = 0; i < group_count; i++) {
        const Fault *first = groups[i].first;
        char *place = groups[i].others
                          ? mem_format("%s and %zu more", first->place, groups[i].others)
                          : mem_copy_text(first->place);
        faults_add(faults, FAULT_WARNING, site->file, place, "%s", first->cause);
        free(place);
    }
    if (ungrouped)
        faults_add(faults, FAULT_WARNING, site->file, "", "and %zu more warnings about objects",
                   ungrouped);
}

void zones_finish(Loader *loader)
{
    Faults *faults = loader->faults;
    for (size_t i = 0; i < loader->snapshot->content.zone_count; i++) {
        ZoneDraft *draft = &loader->drafts[i];
        if (!draft->map)
            continue;
        if (zone_is_instanced(draft->zone))
            find_entrance(draft);
        /* A lone map is to be walked whatever its objects are, so their errors are only doubts. */
        loader->faults = draft->site.pack ? faults : &draft->doubts;
        objects_read(draft);
        loader->faults = faults;
        warn_in_groups(&draft->site, &draft->doubts);
        faults_free(&draft->doubts);
    }
}
