/* fight.h: fights, and the looting and resting after them. */
#pragma once

#include "bot.h"

/* Whether it is dead, or any monster is after it. */
bool fight_is_on(const Bot *bot);
/* Fights `quarry`, which may be NULL, and all who are after the bot, until they or it are dead or
 * nobody gets hurt any more. */
void fight_to_the_end(Bot *bot, const Npc *quarry);
/* Likewise, and then loots and rests. */
void fight(Bot *bot, const Npc *quarry);
/* Waits for that much health and energy, unless a fight starts. */
void fight_rest(Bot *bot, int32_t percent);
/* Waits for the end of the errand and the work that a command began. False if a fight starts. */
bool fight_await_errand(Bot *bot);
