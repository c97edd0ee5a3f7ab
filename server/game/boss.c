#include "game/boss.h"

#include "game/ai.h"
#include "game/bout.h"
#include "game/chat.h"
#include "game/npc.h"
#include "grid/sight.h"

enum { FOES_COUNTED_MAX = 20, SUMMONING_TILES = 3, TRIES_FOR_A_PLACE = 16 };

void boss_say(World *world, const Npc *boss, const char *line)
{
    if (line)
        chat_declaim(world, &boss->body, line);
}

Npc *boss_summon(World *world, Npc *boss, const NpcDef *def, Tile tile)
{
    Npc *helper = ai_summon(world, (Placement){def, tile, .facing = boss->body.facing});
    array_push(&boss->bout->helpers, entity_ref(&helper->body));
    return helper;
}

void boss_dismiss_helpers(World *world, const Npc *boss)
{
    for (size_t i = 0; boss->bout && i < boss->bout->helpers.count; i++) {
        Npc *helper = as_npc(world_follow(world, boss->bout->helpers.items[i]));
        if (helper)
            ai_dismiss(world, helper);
    }
}

static Tile place_for_helper(World *world, const Npc *boss)
{
    Tile centre = boss->body.tile;
    for (int32_t i = 0; i < TRIES_FOR_A_PLACE; i++) {
        Tile tile = centre;
        tile.x += rng_between(&world->rng, -SUMMONING_TILES, SUMMONING_TILES);
        tile.y += rng_between(&world->rng, -SUMMONING_TILES, SUMMONING_TILES);
        if (tile_distance(centre, tile) > 1 && grid_connects(world->grid, centre, tile) &&
            sight_is_clear(world->grid, centre, tile) && !world_portal_at(world, tile) &&
            !grid_is_gate(world->grid, tile))
            return tile;
    }
    return grid_is_gate(world->grid, centre) ? boss->post : centre;
}

static void begin_next_phase(World *world, Npc *boss)
{
    npc_show(world, boss, PB__EVENT__KIND__PHASED)->amount = (uint32_t)++boss->bout->phase;
    bout_refresh(boss);
    const Phase *phase = npc_phase(boss);
    boss_say(world, boss, phase->line);
    const Player *foe = as_player(world_follow(world, boss->body.target));
    for (size_t i = 0; i < phase->summons_count; i++)
        for (int32_t count = phase->summons[i].count; count > 0; count--) {
            Tile tile = place_for_helper(world, boss);
            Npc *helper = boss_summon(world, boss, phase->summons[i].monster, tile);
            if (foe)
                ai_join(world, helper, foe);
        }
}

void boss_scale(World *world, Npc *boss, int32_t full_health)
{
    Entity *body = &boss->body;
    if (full_health == body->stats.health)
        return;
    body->health = (int32_t)max64((int64_t)body->health * full_health / body->stats.health, 1);
    /* So that each blow so far stays the same share of it. */
    for (size_t i = 0; i < boss->grudges.count; i++) {
        int32_t *damage = &boss->grudges.items[i].damage;
        *damage = (int32_t)divide_up((int64_t)*damage * full_health, body->stats.health);
    }
    body->stats.health = full_health;
    world_show_health(world, body, PB__EVENT__KIND__SCALED)->amount = (uint32_t)full_health;
}

/* It never shrinks in a fight, so nothing is gained by leaving at the right moment. */
static void grow_with_foes(World *world, Npc *boss)
{
    int32_t foes = 0;
    for (size_t i = 0; i < boss->grudges.count && foes < FOES_COUNTED_MAX; i++)
        foes += world_follow(world, boss->grudges.items[i].player) != NULL;
    int64_t percent = 100 + (int64_t)(foes - 1) * boss->def->health_per_foe_percent;
    boss_scale(world, boss,
               (int32_t)max64(boss->def->health * percent / 100, boss->body.stats.health));
}

void boss_suffer(World *world, Npc *boss)
{
    grow_with_foes(world, boss);
    const NpcDef *def = boss->def;
    while (boss->bout->phase < def->phase_count &&
           npc_is_below(boss, def->phases[boss->bout->phase].below_percent))
        begin_next_phase(world, boss);
}
