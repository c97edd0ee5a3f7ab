/* talk.h: conversations. Whatever it came for, the bot takes any offer and meets any goal. */
#pragma once

#include "bot.h"

/* Goes to them, and steers towards beginning that quest, if it is not NULL. */
void talk_to(Bot *bot, Interlocutor who, const QuestDef *quest);
/* Likewise, towards their shop and lessons. True if those are open. */
bool talk_business(Bot *bot, const NpcDef *npc);
/* Reads and dismisses what is being shown. */
void talk_finish(Bot *bot);

/* Who would offer the quest, or start it by a choice, as things stand; or nobody. */
Interlocutor talk_find_giver(const Bot *bot, const QuestDef *quest);
int32_t talk_count_words(const char *text);
