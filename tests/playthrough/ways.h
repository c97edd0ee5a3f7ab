/* ways.h: the way to the nearest tile of some kind, within the bot's zone. */
#pragma once

#include "bot.h"

typedef bool TileTest(const Bot *bot, Tile tile, const void *context);

/* Replaces `path`. It crosses no portal, but may end on one. False if there is no such tile. */
bool ways_find(const Bot *bot, TileTest *is_goal, const void *context, Path *path);
bool ways_may_step(const Bot *bot);
/* Takes the step, unless it is too soon after the last. */
bool ways_step(Bot *bot, Direction direction);
