/* lapses.h: what a survey has done that can never be undone, and that shuts a way for good. Private
 * to content/checks/. It takes the player to have reached the last level. */
#pragma once

#include "content/checks/survey.h"

typedef enum {
    LAPSE_NONE,
    LAPSE_LEVEL, /* reached */
    LAPSE_FLAG,  /* set */
    LAPSE_BEGUN, /* a quest that cannot be set aside */
    LAPSE_STAGE, /* finished */
    LAPSE_DONE,
} LapseType;

typedef struct {
    LapseType type;
    int32_t level;
    FactId flag;
    const QuestDef *quest;
    const QuestStage *stage;
    const DialogueDef
        *successor; /* that it puts in another dialogue's place, if that is the harm */
} Lapse;

/* Why it can never hold again, if it cannot. */
Lapse lapse_in_condition(const Survey *survey, const Condition *condition);

/* A choice, and why it can never be taken again, if it cannot. */
typedef struct {
    const DialogueDef *dialogue;
    size_t node, index; /* `node` is as for dialogue_node */
    const DialogueChoice *choice;
    Lapse lapse;
} Chance;

typedef ARRAY(Chance) Chances;

/* Each choice that `whole` has taken, as `survey` has left it. Free the result with array_free. */
Chances lapses_in_choices(const Survey *survey, const Survey *whole);

/* Such as `once "core:rats" is done`. Free the result. */
char *lapse_in_words(const Content *content, Lapse lapse);
