/* halls.h: who of each guild is about, and the news that they are to hear. Private to social/.
 * A guild's news goes in batches, which are few and short, so that what it costs follows the number
 * of members, however many of them join or leave at once. */
#pragma once

#include "social/state.h"

/* Into that guild's hall, or with 0 into none. A hall ends when it empties. */
void halls_move(Hub *hub, Person *person, uint64_t guild);
/* Copies the news. `hall` may be NULL. */
void halls_add_news(Hub *hub, Hall *hall, const Pb__News *news);
/* Sends the batches that are due. */
void halls_tend(Hub *hub);
