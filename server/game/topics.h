/* topics.h: what an NPC or a fixture has to say to a player. */
#pragma once

#include "game/conversation.h"

enum { TOPICS_MAX = 16 };

/* Each is an OFFER or a REMINDER. */
typedef struct {
    Option options[TOPICS_MAX];
    size_t count;
} Topics;

/* Offers come first. */
Topics topics_list(const World *world, const Player *player, Interlocutor who);
/* The first goal that is due with them, as a PROCEED. If there is none, its `quest` is NULL. */
Option topics_find_due(const World *world, const Player *player, Interlocutor who);
/* NULL if they have none for this player. */
const DialogueDef *topics_find_dialogue(const World *world, const Player *player, Interlocutor who);

/* Whether the player could take it now, which may have changed since it was shown. */
bool topics_is_open(const World *world, const Player *player, const Option *option);
