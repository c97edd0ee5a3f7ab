/* survey.h: all that a new character could ever do in the story. Private to content/checks/.
 * It does whatever can be done, and again, until nothing is new. It is hopeful: what has once been
 * so counts as being so whenever it is wanted, every fight is won and every price is paid. */
#pragma once

#include "content/checks/goals.h"
#include "content/checks/roaming.h"
#include "content/story.h"

/* Something to be had in the story: one of these, or zeroed for nothing. */
typedef struct {
    FactId fact; /* a quest begun, a stage finished, or a flag */
    const ItemDef *item;
    const RecipeDef *recipe;
    const ZoneDef *zone;
} Prize;

typedef struct {
    const Content *content;
    Prize forgone;
    Roaming roaming;
    Goals ever;    /* with all that is given on the way */
    Goals again;   /* without the items that are given only once */
    bool *facts;   /* by id: a quest begun, a stage finished, a flag set, an achievement earned */
    bool *vended;  /* by item id: a choice that can be repeated gives it */
    Table choices; /* those that can be taken, by address */
    size_t quests_done;
} Survey;

/* The content has no errors. No choice is taken that gives `forgone`, and no step of a quest that
 * is that fact or sets it. */
Survey survey_create(const Loader *loader, Prize forgone);
void survey_free(Survey *survey);

/* Whether one who has lost the item can get another. */
bool survey_can_replace(Survey *survey, const ItemDef *item);
/* Likewise, with no help from a dialogue. */
bool survey_can_find(Survey *survey, const ItemDef *item);

static inline bool survey_has_done(const Survey *survey, const QuestDef *quest)
{
    return survey->facts[quest_last_stage(quest)->fact];
}

static inline bool survey_can_take(const Survey *survey, const DialogueChoice *choice)
{
    return table_get(&survey->choices, (uintptr_t)choice);
}

bool choice_gives(const DialogueChoice *choice, Prize prize);
/* Whether it can be taken over and over. */
bool choice_repeats(const DialogueChoice *choice);
/* A later dialogue that is always used in its place, or NULL. */
const DialogueDef *dialogue_eclipse(const Content *content, const DialogueDef *dialogue);
