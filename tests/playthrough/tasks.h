/* tasks.h: what the quests ask for next, and steps towards it. */
#pragma once

#include "bot.h"

typedef struct {
    const QuestDef *quest;      /* NULL if there is nothing to do */
    const QuestStage *stage;    /* NULL for beginning the quest, */
    const Objective *objective; /* as is this */
} Task;

/* The quickest, counting a quest above the bot's level as slow. */
Task tasks_choose(const Bot *bot);
bool tasks_is_done(const Bot *bot, Task task);
/* False if it knows no way. */
bool tasks_step(Bot *bot, Task task);
/* One step of hunting for experience alone. */
void tasks_train(Bot *bot);
