#include "game/effects.h"

#include <string.h>

#include "game/combat.h"
#include "game/player.h"

/* After a stun, so that no run of them keeps anyone from hitting back or getting away. */
enum { RESPITE_MS = 3000 };

Effect *effects_find(const Entity *entity, const EffectDef *def)
{
    for (size_t i = 0; i < entity->effects.count; i++)
        if (entity->effects.items[i].def == def)
            return &entity->effects.items[i];
    return NULL;
}

static void show(World *world, Entity *entity, const EffectDef *def, Pb__Event__Kind kind)
{
    Pb__Event *event = world_show(world, entity, kind);
    event->target = entity->id;
    event->effect = def->id;
    if (as_player(entity))
        world_report(world, EVENT_VITALS, entity);
}

void effects_restore(World *world, Entity *target, Effect effect)
{
    if (target->listed_life != target->life)
        array_push(&world->affected, entity_ref(target));
    target->listed_life = target->life;
    array_push(&target->effects, effect);
}

void effects_give(World *world, Entity *target, const EffectDef *def, const Entity *source)
{
    if (def->stuns && source != target &&
        (effects_stun(target) || world->now_ms < target->stunnable_ms))
        return;
    /* It keeps its beat, or giving it often enough would hold off every pulse. */
    if (!effects_find(target, def))
        effects_restore(world, target, (Effect){def, .pulses_ms = world->now_ms + def->every_ms});
    Effect *effect = effects_find(target, def);
    effect->ends_ms = world->now_ms + def->duration_ms;
    effect->source = entity_ref(source);
    show(world, target, def, PB__EVENT__KIND__AFFECTED);
    if (def->stuns && as_player(target))
        player_wake(world, as_player(target));
}

void effects_cure(World *world, Entity *entity, const EffectDef *def)
{
    Effect *effect = effects_find(entity, def);
    if (!effect)
        return;
    const Effect *last = &entity->effects.items[--entity->effects.count];
    memmove(effect, effect + 1, (size_t)(last - effect) * sizeof *effect);
    if (def->stuns)
        entity->stunnable_ms = world->now_ms + RESPITE_MS;
    show(world, entity, def, PB__EVENT__KIND__RELIEVED);
}

void effects_cure_all(World *world, Entity *entity)
{
    while (entity->effects.count)
        effects_cure(world, entity, entity->effects.items[0].def);
}

static void pulse(World *world, Entity *entity, Effect effect)
{
    combat_heal(world, entity, effect.def->heal);
    if (as_player(entity))
        combat_energise(world, as_player(entity), effect.def->energy);
    if (effect.def->damage)
        combat_afflict(world, entity, effect.def, world_follow(world, effect.source));
}

/* A pulse may kill, which ends every effect. */
static void tend(World *world, Entity *entity)
{
    for (size_t i = entity->effects.count; i-- > 0 && entity->effects.count;) {
        Effect effect = entity->effects.items[i];
        if (effect.pulses_ms <= min64(world->now_ms, effect.ends_ms)) {
            /* Those that a pause has missed would come too fast to answer, so they are skipped. */
            int64_t due = 1 + (world->now_ms - effect.pulses_ms) / effect.def->every_ms;
            entity->effects.items[i].pulses_ms += due * effect.def->every_ms;
            if (!world->paused)
                pulse(world, entity, effect);
        }
        if (effect.ends_ms <= world->now_ms)
            effects_cure(world, entity, effect.def);
    }
}

void effects_tick(World *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->affected.count; i++) {
        EntityRef ref = world->affected.items[i];
        Entity *entity = world_follow(world, ref);
        if (!entity)
            continue;
        tend(world, entity);
        if (entity->effects.count)
            world->affected.items[kept++] = ref;
        else
            entity->listed_life = 0;
    }
    world->affected.count = kept;
}

bool effects_stun(const Entity *entity)
{
    for (size_t i = 0; i < entity->effects.count; i++)
        if (entity->effects.items[i].def->stuns)
            return true;
    return false;
}

int32_t effects_step_ms(const Entity *entity, int32_t step_ms)
{
    int32_t slowest = 100, fastest = 100;
    for (size_t i = 0; i < entity->effects.count; i++) {
        slowest = min32(slowest, entity->effects.items[i].def->speed_percent);
        fastest = max32(fastest, entity->effects.items[i].def->speed_percent);
    }
    return step_ms * 100 * 100 / (slowest * fastest);
}

Stats effects_stats(const Entity *entity)
{
    Stats stats = entity->stats;
    for (size_t i = 0; i < entity->effects.count; i++) {
        stats.damage += entity->effects.items[i].def->stats.damage;
        stats.armour += entity->effects.items[i].def->stats.armour;
    }
    return stats;
}
