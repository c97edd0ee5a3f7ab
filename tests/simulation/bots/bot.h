/* bot.h: a player, who follows plans and mixes in nonsense. It heeds no limit on its rate. */
#pragma once

#include "bots/plans.h"

typedef struct {
    uint64_t character;
    Picture picture;
    uint32_t sequence;
    int64_t acts_ms;

    const Plan *plan;
    int64_t plans_ms;
    int32_t wild_percent; /* while this plan lasts */
} Bot;

/* Logs in, or sends a few commands, if it is time to. */
void bot_act(Simulation *sim, Bot *bot);
/* Numbers the command, and sends it under the referee's eye. The bot has a socket. */
void bot_send(Simulation *sim, Bot *bot, Pb__Command *command);
/* Takes a packed Update. */
void bot_receive(Simulation *sim, Bot *bot, const uint8_t *bytes, size_t size);
void bot_lose_socket(Simulation *sim, Bot *bot);
