#include "game/walking.h"

#include "game/deeds.h"
#include "game/effects.h"
#include "game/progress.h"
#include "game/route.h"
#include "game/trade.h"

enum { FOOTING_TILES = 3 };

static bool has_player(const World *world, Tile tile)
{
    Search search = sectors_search(&world->players, (Area){tile, tile});
    return search_next(&search);
}

Tile walking_find_room(const World *world, Tile tile)
{
    static const Direction SIDES[] = {DIR_RIGHT, DIR_LEFT, DIR_DOWN, DIR_UP};
    for (size_t i = 0; i < COUNT_OF(SIDES) && has_player(world, tile); i++) {
        Tile beside = tile_step(tile, SIDES[i]);
        if (grid_is_open(world->grid, beside) && !world_portal_at(world, beside) &&
            !has_player(world, beside))
            return beside;
    }
    return tile;
}

void walking_travel(World *world, Player *player, Destination destination)
{
    player->errand.kind = ERRAND_NONE;
    route_clear(&player->body);
    trade_cancel(world, player);
    if (destination.zone == world->zone) {
        Tile from = player->body.tile;
        world_jump(world, &player->body, walking_find_room(world, destination.tile));
        cues_note_move(world, player, from);
        progress_stir(world, player);
    } else {
        player->destination = destination;
        world_report(world, EVENT_TRAVEL, &player->body);
    }
}

int32_t walking_step_ms(const Player *player)
{
    return effects_step_ms(&player->body, STEP_MS);
}

Result walking_step(World *world, Player *player, Direction direction)
{
    Tile next = tile_step(player->body.tile, direction);
    if (!grid_is_open(world->grid, next))
        return refuse(REASON(BLOCKED), 0);
    int64_t wait_ms = rate_wait_ms(player->steps, world->now_ms, STEP_SLACK_MS);
    if (wait_ms)
        return refuse(REASON(NOT_READY), wait_ms);
    const Portal *portal = world_portal_at(world, next);
    if (portal && world->paused)
        return refuse(REASON(PAUSED), 0);

    rate_charge(&player->steps, world->now_ms, walking_step_ms(player));
    Tile from = player->body.tile;
    world_step(world, &player->body, direction);
    deeds_note_step(world, player, from);
    cues_note_move(world, player, from);
    if (portal)
        walking_travel(world, player, (Destination){portal->zone, portal->arrival});
    return ok();
}

/* Goes round the portals that were not asked for, where there is a way round. */
static bool plan_walk(World *world, Entity *body, Tile goal)
{
    Area reach = area_around(body->tile, WALK_STEPS_MAX, WALK_STEPS_MAX);
    for (size_t i = 0; i < world->zone->portal_count; i++) {
        Area portal = {world->zone->portals[i].first, world->zone->portals[i].last};
        if (area_holds(portal, goal) || area_holds(portal, body->tile))
            continue;
        Area near = area_overlap(portal, reach);
        for (Tile tile = near.first; tile.y <= near.last.y; tile.y++)
            for (tile.x = near.first.x; tile.x <= near.last.x; tile.x++)
                path_shun(world->pathfinder, tile);
    }
    return route_plan(world, body, goal, WALK_STEPS_MAX) ||
           (world->zone->portal_count && route_plan(world, body, goal, WALK_STEPS_MAX));
}

Result walking_approach(World *world, Player *player, Tile goal)
{
    Entity *body = &player->body;
    /* A step that falls due between ticks is taken early, or haste would be rounded away. */
    if (rate_wait_ms(player->steps, world->now_ms, TICK_MS - 1) || tile_equal(body->tile, goal))
        return ok();
    if (!route_leads_to(body, goal) && !plan_walk(world, body, goal)) {
        /* A vain search costs a step, so that nobody can ask for one every tick. */
        rate_charge(&player->steps, world->now_ms, STEP_MS);
        return refuse(REASON(NO_PATH), 0);
    }
    return walking_step(world, player, route_next(body));
}

bool walking_find_footing(const World *world, const Player *player, Tile *goal)
{
    Tile here = player->body.tile, asked = *goal;
    int32_t best = INT32_MAX;
    Area area = area_around(asked, FOOTING_TILES, FOOTING_TILES);
    for (Tile tile = area.first; tile.y <= area.last.y; tile.y++) {
        for (tile.x = area.first.x; tile.x <= area.last.x; tile.x++) {
            /* Nearest to what was asked for, then to the player. */
            int32_t cost =
                tile_distance(tile, asked) * 2 * GRID_SIDE_MAX + tile_distance(tile, here);
            if (cost < best && grid_connects(world->grid, here, tile)) {
                best = cost;
                *goal = tile;
            }
        }
    }
    return best != INT32_MAX;
}
