/* route.h: planning a path for an entity, and reading it off a step at a time. */
#pragma once

#include "game/world.h"

/* False, leaving no route, if `goal` is more than `steps_max` steps away. */
static inline bool route_plan(World *world, Entity *entity, Tile goal, int32_t steps_max)
{
    Route *route = &entity->route;
    route->taken = 0;
    route->aim = goal;
    return path_find(world->pathfinder, entity->tile, goal, steps_max, &route->path) >= 0;
}

static inline void route_clear(Entity *entity)
{
    entity->route.path.count = entity->route.taken = 0;
}

/* Clears the route if a gate has shut anywhere along it. */
static inline void route_drop_if_barred(const World *world, Entity *entity)
{
    Route *route = &entity->route;
    if (route->grid_version == grid_version(world->grid))
        return;
    route->grid_version = grid_version(world->grid);
    Tile tile = entity->tile;
    for (size_t i = route->taken; i < route->path.count; i++) {
        tile = tile_step(tile, (Direction)route->path.items[i]);
        if (!grid_is_open(world->grid, tile))
            route_clear(entity);
    }
}

static inline int32_t route_steps_left(const Entity *entity)
{
    return (int32_t)(entity->route.path.count - entity->route.taken);
}

/* Whether it has steps left, and was planned for a goal at `aim`. */
static inline bool route_leads_to(const Entity *entity, Tile aim)
{
    return route_steps_left(entity) && tile_equal(entity->route.aim, aim);
}

static inline Direction route_next(Entity *entity)
{
    return (Direction)entity->route.path.items[entity->route.taken++];
}
