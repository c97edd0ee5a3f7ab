/* chat.h: what a player may say, and how often; and what NPCs answer. */
#pragma once

#include "game/world.h"

Result chat_say(World *world, Player *player, const Pb__Say *say, uint32_t sequence);
/* The NPC, which has lines, tells the player its next. */
void chat_hear_npc(World *world, Player *player, Npc *npc);
/* That line, for the caller to show. */
const char *chat_next_line(Player *player, const Npc *npc);
/* An NPC or a fixture says it to all who are in view, and it returns how many those are. The text
 * lasts until the world settles. */
size_t chat_declaim(World *world, const Entity *speaker, const char *text);
