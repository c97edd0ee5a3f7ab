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
