#include "game/sectors.h"

enum { SECTOR_SIDE = 16 };

Sectors sectors_create(const Grid *grid)
{
    Sectors sectors = {
        .columns = (grid_width(grid) + SECTOR_SIDE - 1) / SECTOR_SIDE,
        .rows = (grid_height(grid) + SECTOR_SIDE - 1) / SECTOR_SIDE,
    };
    sectors.lists = mem_alloc((size_t)sectors.columns * (size_t)sectors.rows, sizeof(Entity *));
    return sectors;
}

void sectors_destroy(Sectors *sectors)
{
    free(sectors->lists);
}

/* For a tile off the map, the nearest. */
static Tile sector_of(const Sectors *sectors, Tile tile)
{
    return (Tile){min32(max32(tile.x, 0) / SECTOR_SIDE, sectors->columns - 1),
                  min32(max32(tile.y, 0) / SECTOR_SIDE, sectors->rows - 1)};
}

static Entity **list_of(const Sectors *sectors, Tile sector)
{
    return &sectors->lists[sector.y * sectors->columns + sector.x];
}

void sectors_add(Sectors *sectors, Entity *entity)
{
    Entity **list = list_of(sectors, sector_of(sectors, entity->tile));
    entity->previous_in_sector = NULL;
    entity->next_in_sector = *list;
    if (*list)
        (*list)->previous_in_sector = entity;
    *list = entity;
}

void sectors_remove(Sectors *sectors, Entity *entity)
{
    if (entity->previous_in_sector)
        entity->previous_in_sector->next_in_sector = entity->next_in_sector;
    else
        *list_of(sectors, sector_of(sectors, entity->tile)) = entity->next_in_sector;
    if (entity->next_in_sector)
        entity->next_in_sector->previous_in_sector = entity->previous_in_sector;
}

void sectors_move(Sectors *sectors, Entity *entity, Tile to)
{
    bool crosses = !tile_equal(sector_of(sectors, entity->tile), sector_of(sectors, to));
    if (crosses)
        sectors_remove(sectors, entity);
    entity->tile = to;
    if (crosses)
        sectors_add(sectors, entity);
}

Search sectors_search(const Sectors *sectors, Area area)
{
    Area span = {sector_of(sectors, area.first), sector_of(sectors, area.last)};
    return (Search){sectors, area, span, span.first, *list_of(sectors, span.first)};
}

Entity *search_next(Search *search)
{
    for (;;) {
        for (Entity *entity = search->next; entity; entity = entity->next_in_sector) {
            if (area_holds(search->area, entity->tile)) {
                search->next = entity->next_in_sector;
                return entity;
            }
        }
        if (tile_equal(search->sector, search->span.last))
            return NULL;
        if (search->sector.x++ == search->span.last.x)
            search->sector = (Tile){search->span.first.x, search->sector.y + 1};
        search->next = *list_of(search->sectors, search->sector);
    }
}
