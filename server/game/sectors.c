#include "game/sectors.h"

enum { SECTOR_SIDE = 16 };

static size_t count_of(const Sectors *sectors)
{
    return (size_t)sectors->columns * (size_t)sectors->rows;
}

Sectors sectors_create(const Grid *grid)
{
    Sectors sectors = {
        .columns = (grid_width(grid) + SECTOR_SIDE - 1) / SECTOR_SIDE,
        .rows = (grid_height(grid) + SECTOR_SIDE - 1) / SECTOR_SIDE,
    };
    sectors.all = mem_alloc(count_of(&sectors), sizeof *sectors.all);
    return sectors;
}

void sectors_destroy(Sectors *sectors)
{
    for (size_t i = 0; i < count_of(sectors); i++)
        array_free(&sectors->all[i]);
    free(sectors->all);
}

/* For a tile off the map, the nearest. */
static Tile place_of(const Sectors *sectors, Tile tile)
{
    return (Tile){min32(max32(tile.x, 0) / SECTOR_SIDE, sectors->columns - 1),
                  min32(max32(tile.y, 0) / SECTOR_SIDE, sectors->rows - 1)};
}

static Sector *sector_at(const Sectors *sectors, Tile place)
{
    return &sectors->all[place.y * sectors->columns + place.x];
}

static Sector *sector_of(const Sectors *sectors, Tile tile)
{
    return sector_at(sectors, place_of(sectors, tile));
}

void sectors_add(Sectors *sectors, Entity *entity)
{
    Sector *sector = sector_of(sectors, entity->tile);
    entity->sector_index = (uint32_t)sector->count;
    array_push(sector, (Occupant){entity->tile, entity});
}

void sectors_remove(Sectors *sectors, Entity *entity)
{
    Sector *sector = sector_of(sectors, entity->tile);
    Occupant last = sector->items[--sector->count];
    sector->items[entity->sector_index] = last;
    last.entity->sector_index = entity->sector_index;
    if (!sector->count)
        array_free(sector);
}

void sectors_move(Sectors *sectors, Entity *entity, Tile to)
{
    Sector *sector = sector_of(sectors, to);
    if (sector == sector_of(sectors, entity->tile)) {
        sector->items[entity->sector_index].tile = entity->tile = to;
        return;
    }
    sectors_remove(sectors, entity);
    entity->tile = to;
    sectors_add(sectors, entity);
}

Search sectors_search(const Sectors *sectors, Area area)
{
    Area span = {place_of(sectors, area.first), place_of(sectors, area.last)};
    return (Search){sectors, area, span, .sector = span.first};
}

bool search_open_sector(Search *search)
{
    while (search->sector.y <= search->span.last.y) {
        const Sector *sector = sector_at(search->sectors, search->sector);
        if (search->sector.x++ == search->span.last.x)
            search->sector = (Tile){search->span.first.x, search->sector.y + 1};
        if (sector->count) {
            search->next = sector->items;
            search->end = sector->items + sector->count;
            return true;
        }
    }
    return false;
}
