/* effects.h: poison, slowness, stuns, regeneration and buffs, on players and monsters alike. */
#pragma once

#include "game/world.h"

/* Starts it afresh if it is there. `source` is credited with the harm that it does.
 * Nobody else can stun one who is stunned, or has just been. */
void effects_give(World *world, Entity *target, const EffectDef *def, const Entity *source);
/* Carries one over from a save. */
void effects_restore(World *world, Entity *target, Effect effect);
void effects_cure(World *world, Entity *entity, const EffectDef *def);
void effects_cure_all(World *world, Entity *entity);
/* Runs the pulses that are due, and ends the effects whose time is up. */
void effects_tick(World *world);

/* NULL if the entity is not under it. */
Effect *effects_find(const Entity *entity, const EffectDef *def);
bool effects_stun(const Entity *entity);
/* How long a step takes that would otherwise take `step_ms`. */
int32_t effects_step_ms(const Entity *entity, int32_t step_ms);
/* The entity's stats, with what its effects add. */
Stats effects_stats(const Entity *entity);
