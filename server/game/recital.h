/* recital.h: conversations whose words come from a script. They need not be held within reach of
 * the speaker, and end when the player walks away from where they began. */
#pragma once

#include "game/conversation.h"

enum { RECITAL_PAGES_MAX = 32, RECITAL_CHOICES_MAX = 9 };

/* In all of these, `speaker` is an NPC, a fixture, or NULL for narration. They copy the text. */

/* Pages told in one tick are shown together, up to the last RECITAL_PAGES_MAX. It is an aside to a
 * player who has a choice to make, or is in a conversation of another kind. */
void recital_tell(World *world, Player *player, Entity *speaker, const char *text);
/* Likewise, but it breaks into any conversation. Choices are to follow. Returns their turn. */
uint32_t recital_ask(World *world, Player *player, Entity *speaker, const char *text);
void recital_offer(Player *player, const char *text);
/* Always an aside. */
void recital_remark(World *world, Player *player, Entity *speaker, const char *text);

/* Whether the player can still answer that turn. */
bool recital_is_open(const Player *player, uint32_t turn);
/* The choice is one of the present turn. */
void recital_answer(World *world, Player *player, uint32_t choice);
