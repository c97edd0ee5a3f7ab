/* sources.h: the ways to come by an item, and a rough reckoning of which is quickest. */
#pragma once

#include "atlas.h"

typedef enum {
    BY_BUYING = 1,
    BY_HUNTING = 2,
    BY_GATHERING = 4,
    BY_CRAFTING = 8,
    BY_ANY = 15
} Means;

typedef struct {
    int64_t travel_ms;
    int64_t work_ms; /* with practice, and with what any gold is worth in time */
} Effort;

typedef struct {
    Means means; /* 0 if there is none */
    Effort effort;
    const NpcDef *npc; /* who sells or drops it, or teaches an unknown recipe */
    const SpotDef *resource;
    const RecipeDef *recipe;
} Source;

/* For that many more, by any of a set of Means. */
Source sources_find(const Bot *bot, Amount amount, unsigned means);
/* For having that many in the bag. */
int64_t sources_effort_ms(const Bot *bot, Amount amount);
/* The quickest work for the labour's profession that the bot is skilled enough for. */
Source sources_find_practice(const Bot *bot, const Labour *labour);

/* The experience that the bot lacks for the labour. */
int32_t sources_practice_lacking(const Bot *bot, const Labour *labour);
/* The plainest such tool, or NULL if the labour needs none that the bot lacks. */
const ItemDef *sources_tool_lacking(const Bot *bot, const Labour *labour);

/* There and back. */
static inline int64_t sources_total_ms(Effort effort)
{
    return 2 * effort.travel_ms + effort.work_ms;
}
