/* trial.h: how a boss goes for copies of the bot, who dodge or stand still. The bot is untouched.
 */
#pragma once

#include "bot.h"

enum { TRIAL_ATTEMPTS = 5 };

/* Summed over the attempts that got as far as the boss. */
typedef struct {
    int32_t fights, wins, duration_ms, wounds_percent, remedies;
} Record;

typedef struct {
    const NpcDef *boss;
    int32_t level; /* the bot's */
    Record dodging, standing;
} Trial;

/* The bot is in the boss's zone. */
Trial trial_run(const Bot *bot, const NpcDef *boss);
