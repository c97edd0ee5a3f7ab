/* lacks.h: what a survey has not come to, that a condition or a goal needs. Private to
 * content/checks/. */
#pragma once

#include "content/checks/survey.h"

typedef enum {
    LACK_NONE,
    LACK_LEVEL,
    LACK_QUEST, /* to be done, or under way */
    LACK_QUESTS,
    LACK_FLAG,
    LACK_ITEM,
    LACK_RESOURCE, /* that gives the item */
    LACK_RECIPE,   /* that makes it */
    LACK_DEED,     /* anything at all to do it to */
    LACK_NPC,      /* or monster */
    LACK_FIXTURE,
    LACK_PLACE,
    LACK_POSSIBILITY, /* It wants the opposite of what is always so. */
    LACK_BEGINNING,   /* Nothing offers or starts the quest. */
} LackType;

typedef struct {
    LackType type;
    int32_t number;
    FactId flag;
    const QuestDef *quest;
    const ItemDef *item;
    Interlocutor who;
    const Objective *objective;
} Lack;

/* Each gives the first that it finds. */
Lack lack_in_condition(Survey *survey, const Condition *condition);
Lack lack_in_objective(Survey *survey, const Objective *objective);
Lack lack_in_opening(Survey *survey, const DialogueDef *dialogue);
Lack lack_in_choice(Survey *survey, const DialogueChoice *choice);
/* For beginning it without a dialogue. */
Lack lack_in_offer(Survey *survey, const QuestDef *quest);

/* Whether it holds for every character at every moment. */
bool condition_always_holds(const Condition *condition);
/* Free the result. */
char *lack_in_words(const Content *content, Lack lack);
