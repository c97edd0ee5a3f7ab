/* quests.h: begins and ends quests and their stages, and awards achievements.
 * Contract: a step is recorded in the same change as what it gives and takes, or not at all. */
#pragma once

#include "game/transfer.h"

/* The player may begin it. What it gives joins `bargain`, which may be NULL, in `transfer`. */
Result quests_begin(World *world, Transfer *transfer, const QuestDef *quest,
                    const Outcome *bargain);
/* Meets a conversation that is due, and ends its stage if it was the last goal. */
Result quests_meet(World *world, Player *player, const QuestDef *quest, const Objective *objective);
Result quests_abandon(World *world, Player *player, uint32_t quest);

/* Does all that has come due for the player, who is alive in a world that is not paused. */
void quests_review(World *world, Player *player);
/* Reviews those who have been stirred, unless they have to wait. */
void quests_tick(World *world);

static inline Transfer quests_transfer(Player *player, const QuestDef *quest)
{
    return (Transfer){.actor = player, .cause = CAUSE(QUEST), .about = quest->key};
}
