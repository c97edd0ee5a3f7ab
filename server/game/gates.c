#include "game/gates.h"

#include "content/area.h"
#include "game/circuit.h"
#include "game/player.h"
#include "game/route.h"
#include "game/walking.h"

/* A delay may hold a gate for a while after its plate is left. */
enum { WARY_MS = 60000 };

void gates_set_tiles(World *world, const TerminalDef *gate, bool is_open)
{
    unsigned flags = is_open ? 0 : gate->part->is_see_through ? CELL_BLOCKED : CELL_WALL;
    for (Tile tile = gate->first; tile.y <= gate->last.y; tile.y++)
        for (tile.x = gate->first.x; tile.x <= gate->last.x; tile.x++)
            grid_set_gate(world->grid, tile, flags);
    world->circuit->may_have_shut_in |= !is_open && world->now_ms < world->circuit->wary_until_ms;
}

static bool is_shut_gate(const Grid *grid, Tile tile)
{
    return grid_is_gate(grid, tile) && !grid_is_open(grid, tile);
}

static Tile way_off(const World *world, Tile tile, Direction facing,
                    bool (*is_barred)(const Grid *, Tile))
{
    if (!is_barred(world->grid, tile))
        return tile;
    Tile nearest = world->zone->spawn;
    int32_t least = INT32_MAX;
    Direction back = (Direction)(DIR_UP - facing);
    for (Direction turn = 0; turn < DIR_COUNT; turn++) {
        Tile next = tile;
        while (is_barred(world->grid, next))
            next = tile_step(next, (Direction)(back ^ turn));
        if (grid_is_open(world->grid, next) && !world_portal_at(world, next) &&
            tile_distance(tile, next) < least) {
            nearest = next;
            least = tile_distance(tile, next);
        }
    }
    return nearest;
}

Tile gates_way_off(const World *world, Tile tile, Direction facing)
{
    return way_off(world, tile, facing, is_shut_gate);
}

Tile gates_beside(const World *world, Tile tile)
{
    return way_off(world, tile, DIR_DOWN, grid_is_gate);
}

void gates_push_off(World *world, Entity *entity)
{
    Direction facing = entity->facing;
    Tile tile = gates_way_off(world, entity->tile, facing);
    if (tile_distance(entity->tile, tile) == 1 && entity->health && !as_drop(entity))
        world_step(world, entity, tile_direction(entity->tile, tile));
    else
        world_jump(world, entity, tile);
    entity->facing = facing;
    route_clear(entity);
}

static bool reaches_portal(const Grid *grid, Tile from, const Portal *portal)
{
    enum { TILES_TRIED_MAX = 64 };
    AreaWalk walk = {portal->first, portal->last, 1, 0};
    for (Tile tile; walk.offered < TILES_TRIED_MAX && area_next(&walk, &tile);)
        if (grid_connects(grid, from, tile))
            return true;
    return false;
}

static bool has_way_out(const Grid *grid, const ZoneDef *zone, Tile from)
{
    bool found = grid_connects(grid, from, zone->spawn);
    for (size_t i = 0; !found && i < zone->portal_count; i++)
        found = reaches_portal(grid, from, &zone->portals[i]);
    return found;
}

/* In the zone's own grid every gate is open. */
static bool is_shut_in(const World *world, const Player *player)
{
    const ZoneDef *zone = world->zone;
    return !has_way_out(world->grid, zone, player->body.tile) &&
           has_way_out(zone->grid, zone, player->body.tile);
}

void gates_note_arrival(World *world)
{
    if (world->circuit)
        world->circuit->may_have_shut_in = world->circuit->has_gates;
}

void gates_note_departure(World *world)
{
    gates_note_arrival(world);
    if (world->circuit)
        world->circuit->wary_until_ms = world->now_ms + WARY_MS;
}

void gates_tell_shut_in(World *world)
{
    Area all = {{0, 0}, {grid_width(world->grid) - 1, grid_height(world->grid) - 1}};
    Search search = sectors_search(&world->players, all);
    for (Player *player; (player = as_player(search_next(&search)));) {
        bool was_told = player->is_told_shut_in;
        player->is_told_shut_in = player->body.health && is_shut_in(world, player);
        if (player->is_told_shut_in && !was_told)
            world_report_refusal(world, player, 0, refuse(REASON(SHUT_IN), 0));
    }
}

Result gates_let_out(World *world, Player *player)
{
    if (!world->circuit || !is_shut_in(world, player))
        return refuse(REASON(NOT_DEAD), 0);
    if (player_is_in_combat(world, player))
        return refuse(REASON(NOT_READY), player->combat_ends_ms - world->now_ms);
    player_let_go(world, player);
    player->is_told_shut_in = false;
    walking_travel(world, player, (Destination){world->zone, world->zone->spawn});
    gates_note_departure(world);
    return ok();
}
