/* work.h: gathering and crafting, a round at a time.
 * Contract: nothing leaves or enters the bag until a round ends, so an interruption costs only
 * the time. */
#pragma once

#include "game/world.h"

enum { CRAFT_ROUNDS_MAX = 1000 };

/* Whether the player could start, once it got there. */
Result work_check_gathering(Player *player, const Spot *resource);
Result work_check_crafting(Player *player, const RecipeDef *recipe);

/* The player is within reach of `job.spot`, if there is one. */
Result work_start(World *world, Player *player, Job job);
void work_stop(World *world, Player *player);
/* Stops it, if there is any, and tells the player why. */
void work_interrupt(World *world, Player *player, Result why);
/* Ends the round if it is time, and starts the next. Returns when to call again, or NEVER. */
int64_t work_act(World *world, Player *player);

static inline bool is_working(const Player *player)
{
    return player->work.duration_ms > 0;
}
