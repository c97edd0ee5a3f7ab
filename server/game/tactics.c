#include "game/tactics.h"

#include "game/combat.h"
#include "game/route.h"

enum { SPREAD_TILES = 2, SPREAD_STEPS_MAX = 4 };
enum { SURVEYED_TILES_MAX = 50000 }; /* in a tick, of which they take about a millisecond */

static bool within(const Npc *npc, Tile tile, int32_t radius)
{
    return tile_distance(tile, npc->post) <= radius;
}

static bool can_hit(const World *world, const Npc *npc, Tile from, Tile target)
{
    return !refused(combat_reach(world, npc->def->skill, from, target));
}

static bool search_for_approach(World *world, const Npc *npc, Tile target, int32_t detour_max,
                                Path *path)
{
    const NpcDef *def = npc->def;
    Tile tile = npc->body.tile;
    /* Enough to cross the whole leash and go half way round it again. */
    int32_t steps_max =
        min32(3 * def->leash + def->skill->range, tile_distance(tile, target) + detour_max);
    path_find(world->pathfinder, tile, target, steps_max, path);
    /* One that was knocked past its leash may come back. */
    int32_t leash = max32(def->leash, tile_distance(tile, npc->post));
    for (size_t i = 0; i < path->count; i++) {
        tile = tile_step(tile, (Direction)path->items[i]);
        if (!within(npc, tile, leash))
            break;
        if (can_hit(world, npc, tile, target)) {
            path->count = i + 1;
            return true;
        }
    }
    path->count = 0;
    return false;
}

/* From inside its territory, no walk within the leash leads out of it. */
static bool is_known_out_of_reach(const World *world, const Npc *npc, Tile target)
{
    return territory_is_current(npc->territory, world->grid) &&
           territory_holds(npc->territory, npc->body.tile) &&
           !territory_is_near(npc->territory, target, npc->def->skill->range);
}

/* It costs less than one long search in vain, which would seldom be the last. But one gate voids
 * every territory, so monsters may have to wait their turn, and search meanwhile. */
static void learn_territory(World *world, Npc *npc)
{
    if (territory_is_current(npc->territory, world->grid) ||
        world->surveyed_tiles >= SURVEYED_TILES_MAX)
        return;
    world->surveyed_tiles += 2 * npc->def->leash * npc->def->leash;
    free(npc->territory);
    npc->territory = territory_survey(world->grid, npc->post, npc->def->leash);
}

bool tactics_find_approach(World *world, Npc *npc, Tile target, int32_t detour_max, Path *path)
{
    path->count = 0;
    if (can_hit(world, npc, npc->body.tile, target))
        return true;
    if (!within(npc, target, npc->def->leash + npc->def->skill->range) ||
        is_known_out_of_reach(world, npc, target))
        return false;
    if (search_for_approach(world, npc, target, min32(detour_max, SHORT_DETOUR), path))
        return true;
    if (detour_max <= SHORT_DETOUR || !grid_connects(world->grid, npc->body.tile, target))
        return false;
    learn_territory(world, npc);
    return !is_known_out_of_reach(world, npc, target) &&
           search_for_approach(world, npc, target, detour_max, path);
}

static bool is_taken(const World *world, const Npc *npc, Tile tile)
{
    Search search = sectors_search(&world->others, (Area){tile, tile});
    for (Entity *other; (other = search_next(&search));)
        if (as_npc(other) && other != &npc->body && other->health > 0)
            return true;
    return false;
}

static bool is_good_post(const World *world, const Npc *npc, Tile post, Tile target)
{
    return grid_is_open(world->grid, post) && !tile_equal(post, target) &&
           within(npc, post, npc->def->leash) && can_hit(world, npc, post, target) &&
           !is_taken(world, npc, post);
}

bool tactics_spread(World *world, Npc *npc, Tile target)
{
    Tile here = npc->body.tile;
    if (!tile_equal(here, target) && !is_taken(world, npc, here))
        return false;

    /* Each starts from a post of its own, or a whole stack would move to the same one. */
    enum { SIDE = 2 * SPREAD_TILES + 1, POSTS = SIDE * SIDE };
    int32_t first = rng_between(&world->rng, 0, POSTS - 1);
    for (int32_t i = first; i < first + POSTS; i++) {
        Tile post = {here.x + i % SIDE - SPREAD_TILES, here.y + i % POSTS / SIDE - SPREAD_TILES};
        if (tile_distance(here, post) <= SPREAD_TILES && is_good_post(world, npc, post, target) &&
            route_plan(world, &npc->body, post, SPREAD_STEPS_MAX)) {
            npc->body.route.aim = target;
            return true;
        }
    }
    return false;
}

/* Takes a random one of the steps that end within `radius` of home and, given a threat, further
 * from that. */
static bool step_at_random(World *world, Npc *npc, int32_t radius, const Tile *threat)
{
    Tile here = npc->body.tile;
    Direction choices[DIR_COUNT];
    int32_t count = 0;
    for (Direction direction = 0; direction < DIR_COUNT; direction++) {
        Tile next = tile_step(here, direction);
        if (grid_is_open(world->grid, next) && within(npc, next, radius) &&
            !world_portal_at(world, next) &&
            (!threat || tile_distance(next, *threat) > tile_distance(here, *threat)))
            choices[count++] = direction;
    }
    if (!count)
        return false;
    route_clear(&npc->body);
    world_step(world, &npc->body, choices[rng_between(&world->rng, 0, count - 1)]);
    return true;
}

bool tactics_back_away(World *world, Npc *npc, Tile threat)
{
    return step_at_random(world, npc, npc->def->leash, &threat);
}

void tactics_wander(World *world, Npc *npc)
{
    step_at_random(world, npc, npc->def->wander, NULL);
}
