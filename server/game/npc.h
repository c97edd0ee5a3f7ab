/* npc.h: the small questions that all parts of an NPC's mind ask. */
#pragma once

#include "game/effects.h"

static inline Pb__Event *npc_show(World *world, Npc *npc, Pb__Event__Kind kind)
{
    Pb__Event *event = world_show(world, &npc->body, kind);
    event->actor = npc->body.id;
    return event;
}

static inline const Phase *npc_phase(const Npc *npc)
{
    size_t phase = npc->bout ? npc->bout->phase : 0;
    return phase ? &npc->def->phases[phase - 1] : &npc->def->opening;
}

/* How long it takes, in its phase, over what would usually take that long. */
static inline int32_t npc_paced_ms(const Npc *npc, int32_t usual_ms)
{
    return npc->bout ? (int32_t)((int64_t)usual_ms * 100 / npc_phase(npc)->pace_percent) : usual_ms;
}

/* A time at which to act again, which is never within this tick. */
static inline int64_t npc_after(const World *world, int32_t delay_ms)
{
    return world->now_ms + max32(delay_ms, TICK_MS);
}

static inline int64_t npc_after_step(const World *world, const Npc *npc)
{
    return npc_after(world, effects_step_ms(&npc->body, npc_paced_ms(npc, npc->def->step_ms)));
}

static inline bool npc_is_below(const Npc *npc, int32_t percent)
{
    return (int64_t)npc->body.health * 100 < (int64_t)npc->body.stats.health * percent;
}

static inline bool npc_is_boss(Entity *entity)
{
    return as_npc(entity) && as_npc(entity)->def->is_boss;
}

/* Whether `npc` would call or heal the other, which may be any entity. */
static inline bool npc_counts_as_ally(const Npc *npc, Entity *other)
{
    const NpcDef *kind = as_npc(other) && other->health ? as_npc(other)->def : NULL;
    for (size_t i = 0; i < npc->def->ally_count; i++)
        if (npc->def->allies[i] == kind)
            return true;
    return kind == npc->def;
}
