#include "game/senses.h"

#include "game/combat.h"
#include "game/npc.h"
#include "game/tactics.h"
#include "grid/sight.h"

enum {
    VAIN_SEARCHES_MAX = 4, /* in one look around */
    LOOKS_TO_A_LONG_ONE = 6,
    HEALS_BELOW_PERCENT = 70,
};

/* Seeking a long way round may cover all the ground within the leash, so the monsters take turns
 * at that. */
static int32_t detour_in_mind(const World *world, const Npc *npc)
{
    int64_t look = world->now_ms / LOOK_AROUND_MS + npc->body.id;
    return look % LOOKS_TO_A_LONG_ONE ? SHORT_DETOUR : ANY_DETOUR;
}

Player *senses_notice(World *world, Npc *npc)
{
    Tile here = npc->body.tile;
    int32_t reach = npc->def->notice, detour_max = detour_in_mind(world, npc), vain_searches = 0;
    Player *nearest = NULL;
    Search search = sectors_search(&world->players, area_around(here, reach, reach));
    for (Entity *other; vain_searches < VAIN_SEARCHES_MAX && (other = search_next(&search));) {
        int32_t distance = tile_distance(here, other->tile);
        if (!other->health || distance > reach || !sight_is_clear(world->grid, here, other->tile))
            continue;
        if (tactics_find_approach(world, npc, other->tile, detour_max, &world->spare_path)) {
            nearest = as_player(other);
            reach = distance - 1;
        } else {
            vain_searches += grid_connects(world->grid, here, other->tile);
        }
    }
    return nearest;
}

Npc *senses_find_helper(World *world, Npc *npc, const Player *foe)
{
    Tile here = npc->body.tile;
    int32_t reach = npc->def->calls, vain_searches = 0;
    Npc *nearest = NULL;
    Search search = sectors_search(&world->others, area_around(here, reach, reach));
    for (Entity *other; vain_searches < VAIN_SEARCHES_MAX && (other = search_next(&search));) {
        int32_t distance = tile_distance(here, other->tile);
        if (distance > reach || !npc_counts_as_ally(npc, other) ||
            as_npc(other)->state != NPC_IDLE || !sight_is_clear(world->grid, here, other->tile))
            continue;
        if (tactics_find_approach(world, as_npc(other), foe->body.tile, ANY_DETOUR,
                                  &world->spare_path)) {
            nearest = as_npc(other);
            reach = distance - 1;
        } else {
            vain_searches++;
        }
    }
    return nearest;
}

bool senses_is_in_need(const Npc *npc, const SkillDef *skill)
{
    if (skill->heal.most)
        return npc_is_below(npc, HEALS_BELOW_PERCENT);
    return npc->body.target.id && !effects_find(&npc->body, skill->effect);
}

static bool is_worse_hurt(const Entity *one, const Entity *other)
{
    return (int64_t)one->health * other->stats.health < (int64_t)other->health * one->stats.health;
}

Npc *senses_find_patient(const World *world, const Npc *npc, const SkillDef *skill)
{
    Tile here = npc->body.tile;
    Entity *worst = NULL;
    Search search = sectors_search(&world->others, area_around(here, skill->range, skill->range));
    for (Entity *other; (other = search_next(&search));)
        if (other != &npc->body && npc_counts_as_ally(npc, other) &&
            senses_is_in_need(as_npc(other), skill) && (!worst || is_worse_hurt(other, worst)) &&
            !refused(combat_reach(world, skill, here, other->tile)))
            worst = other;
    return as_npc(worst);
}
