/* kit.h: what the bot wears, what it would like to, and what it can do without. */
#pragma once

#include "bot.h"

/* Wears the best that it has, reads any scroll, and drops things if the bag is nearly full. */
void kit_tend(Bot *bot);
/* Sells what it can do without, if a shop is near and the trip would pay. */
void kit_sell(Bot *bot);
/* The gear or the remedies most worth their effort, or nothing. */
Amount kit_choose_project(const Bot *bot);
