#include "game/bout.h"

#include <string.h>

#include "game/combat.h"
#include "game/marks.h"
#include "game/npc.h"
#include "game/senses.h"

enum { REST_MS = 2000 };

void bout_begin(Npc *npc)
{
    if (npc->def->is_boss || npc->def->opening.skill_count)
        npc->bout = mem_new(Bout);
}

void bout_refresh(Npc *npc)
{
    memset(npc->bout->ready_ms, 0, sizeof npc->bout->ready_ms);
}

void bout_free(Npc *npc)
{
    if (!npc->bout)
        return;
    array_free(&npc->bout->marks.tiles);
    array_free(&npc->bout->helpers);
    free(npc->bout);
    npc->bout = NULL;
}

void bout_end(World *world, Npc *npc)
{
    if (npc->bout)
        marks_lift(world, npc);
    bout_free(npc);
}

void bout_rest(const World *world, Npc *npc)
{
    npc->bout->rests_until_ms = world->now_ms + npc_paced_ms(npc, REST_MS);
}

/* Whom to use it on, or NULL if it is of no use now. */
static Entity *find_aim(const World *world, Npc *npc, const SkillDef *skill, Entity *target)
{
    Tile here = npc->body.tile;
    switch (skill->target) {
    case TARGET_ENEMY:
        return refused(combat_reach(world, skill, here, target->tile)) ? NULL : target;
    case TARGET_AROUND:
        return tile_distance(here, target->tile) <= skill->radius ? &npc->body : NULL;
    case TARGET_ALLY:
        return (Entity *)senses_find_patient(world, npc, skill);
    default:
        return senses_is_in_need(npc, skill) ? &npc->body : NULL;
    }
}

const SkillDef *bout_use_skill(World *world, Npc *npc, Player *target)
{
    Bout *bout = npc->bout;
    if (!bout || world->now_ms < bout->rests_until_ms)
        return NULL;
    const Phase *phase = npc_phase(npc);
    Entity *aim = NULL;
    size_t chosen = 0;
    for (size_t i = 0; i < phase->skill_count; i++) {
        if (bout->ready_ms[i] > (aim ? bout->ready_ms[chosen] - 1 : world->now_ms))
            continue;
        Entity *found = find_aim(world, npc, phase->skills[i], &target->body);
        if (found) {
            aim = found;
            chosen = i;
        }
    }
    if (!aim)
        return NULL;

    const SkillDef *skill = phase->skills[chosen];
    bout->ready_ms[chosen] = world->now_ms + npc_paced_ms(npc, skill->cooldown_ms);
    bout_rest(world, npc);
    if (skill->marking.warning_ms)
        marks_lay(world, npc, skill, aim);
    else
        combat_use(world, &npc->body, skill, npc->def->damage, aim);
    return skill;
}
