/* sectors.h: finds the entities in an area, at a cost that grows with the area and not the map. */
#pragma once

#include "game/entity.h"

/* Both corners included. It may reach outside the map. */
typedef struct {
    Tile first, last;
} Area;

static inline Area area_around(Tile centre, int32_t reach_x, int32_t reach_y)
{
    return (Area){{centre.x - reach_x, centre.y - reach_y},
                  {centre.x + reach_x, centre.y + reach_y}};
}

static inline Area area_grow(Area area, int32_t margin)
{
    return (Area){{area.first.x - margin, area.first.y - margin},
                  {area.last.x + margin, area.last.y + margin}};
}

/* If they do not overlap, `first` lies beyond `last`. */
static inline Area area_overlap(Area a, Area b)
{
    return (Area){{max32(a.first.x, b.first.x), max32(a.first.y, b.first.y)},
                  {min32(a.last.x, b.last.x), min32(a.last.y, b.last.y)}};
}

/* The least that holds both. */
static inline Area area_cover(Area a, Area b)
{
    return (Area){{min32(a.first.x, b.first.x), min32(a.first.y, b.first.y)},
                  {max32(a.last.x, b.last.x), max32(a.last.y, b.last.y)}};
}

static inline bool area_is_empty(Area area)
{
    return area.first.x > area.last.x || area.first.y > area.last.y;
}

static inline bool area_holds(Area area, Tile tile)
{
    /* One branch in place of four, none of which a search could predict. */
    return ((tile.x - area.first.x) | (area.last.x - tile.x) | (tile.y - area.first.y) |
            (area.last.y - tile.y)) >= 0;
}

/* The tile is repeated here so that a search reads no entity that it passes over. */
typedef struct {
    Tile tile;
    Entity *entity;
} Occupant;

typedef ARRAY(Occupant) Sector;

typedef struct {
    Sector *all;
    int32_t columns, rows;
} Sectors;

Sectors sectors_create(const Grid *grid);
void sectors_destroy(Sectors *sectors);

/* An entity's tile changes only through sectors_move while it is in. */
void sectors_add(Sectors *sectors, Entity *entity);
void sectors_remove(Sectors *sectors, Entity *entity);
void sectors_move(Sectors *sectors, Entity *entity, Tile to);

typedef struct {
    const Sectors *sectors;
    Area area;
    Area span;   /* in sectors */
    Tile sector; /* the next to open */
    const Occupant *next, *end;
} Search;

/* The area is not empty. Nothing may move until the search is over. */
Search sectors_search(const Sectors *sectors, Area area);
/* For search_next. False when no sector is left. */
bool search_open_sector(Search *search);

/* NULL when there are no more. */
static inline Entity *search_next(Search *search)
{
    do {
        while (search->next != search->end) {
            const Occupant *occupant = search->next++;
            if (area_holds(search->area, occupant->tile))
                return occupant->entity;
        }
    } while (search_open_sector(search));
    return NULL;
}
