/* story.h: the quests, dialogues and achievements of a snapshot. docs/quests.md describes them.
 * All that a character has done in them is facts, each a number under a key:
 *   quest KEY                      a QuestState
 *   quest KEY STAGE                1 once that stage is finished, until the quest is
 *   quest KEY STAGE DEED SUBJECT   a goal's count, until its stage is finished
 *   achievement KEY                1 once it is earned
 *   achievement KEY DEED SUBJECT   its goal's count, until then
 *   flag NAME                      1 once it is set
 * Saves hold those keys, so they may never change. */
#pragma once

#include "content/bounds.h"
#include "content/content.h"

enum {
    STAGES_MAX = 32,
    OBJECTIVES_MAX = 8,
    CHOICES_MAX = 8,
    NODES_MAX = 32,
    OUTCOME_ITEMS_MAX = 8,
};

typedef enum { QUEST_UNSTARTED, QUEST_ACTIVE, QUEST_SET_ASIDE, QUEST_DONE } QuestState;

/* In the order of the protocol, but for the last: whoever is being talked to. */
typedef enum { SPEAKER_NARRATOR, SPEAKER_PLAYER, SPEAKER_NPC, SPEAKER_HOST } Speaker;

/* What a script has given one NPC in place of its kind's name and pictures. */
typedef struct {
    char name[4 * DISPLAY_NAME_MAX + 1]; /* may be empty */
    Look look;                           /* likewise */
} Persona;

typedef struct {
    Speaker speaker;
    const NpcDef *npc;
    const char *text;
    bool is_scripted;       /* Then a conversation keeps copies of its text and of the next. */
    const Persona *persona; /* or NULL */
} Page;

typedef struct {
    const Page *list;
    size_t count;
} Pages;

/* Whom a conversation is with: one of the two, or neither. */
typedef struct {
    const NpcDef *npc;
    const SpotDef *fixture;
} Interlocutor;

/* It holds if all that it has does, so a zeroed one always holds. */
typedef struct Condition {
    int32_t level, gold;
    const QuestDef *unstarted, *active;
    const char *stage; /* the name of one of `active`'s */
    const QuestDef **done;
    const Amount *items;
    FactId flag;
    const struct Condition *opposite, *any, *all;
    size_t done_count, item_count, any_count, all_count;
} Condition;

/* Another picture for a station. Only clients know the picture, and only the server the condition.
 */
struct Guise {
    Condition condition;
};

typedef struct {
    const Amount *items;
    size_t item_count;
    int32_t gold, experience;
    const RecipeDef *recipe;
    FactId flag;
    bool heals;
    const EffectDef *effect;
    const ZoneDef *zone;
    Tile arrival;

    /* Only a choice's has these. */
    const Amount *taken;
    size_t taken_count;
    int32_t fee;
    const QuestDef *starts;
    bool opens;
} Outcome;

typedef enum {
    DEED_TALK,
    DEED_USE,
    DEED_KILL,
    DEED_GATHER,
    DEED_CRAFT,
    DEED_HAVE,
    DEED_BRING,
    DEED_WEAR,
    DEED_REACH,
    DEED_LEVEL,
    DEED_QUEST,
    DEED_PARTY,
    DEED_COUNT
} Deed;

/* A goal. It has one subject at most; with none, any will do. */
typedef struct {
    Deed deed;
    int32_t count;
    Interlocutor with;
    const NpcDef *monster;
    const ItemDef *item;
    WearSlot slot;
    const ZoneDef *zone;
    const char *area; /* within `zone` */
    const QuestDef *quest;
    const char *text, *reply; /* or NULL */
    Pages say;
    FactId fact;
} Objective;

typedef struct {
    const char *name, *journal;
    const Objective *objectives;
    size_t objective_count;
    Pages reminder;
    Outcome gives;
    FactId fact;
} QuestStage;

struct QuestDef {
    uint32_t id;
    const char *key, *name;
    int32_t level;
    Interlocutor giver;
    bool is_automatic;
    Condition requirement;
    Pages offer;
    const char *accept; /* or NULL */
    Outcome gives, rewards;
    const QuestStage *stages;
    size_t stage_count;
    FactId fact;
};

typedef struct DialogueNode DialogueNode;

typedef struct {
    const char *text;
    Condition condition;
    FactId once;
    Outcome outcome;
    const char *next_name;
    const DialogueNode *next; /* NULL ends the conversation */
    Pages say;
} DialogueChoice;

struct DialogueNode {
    const char *name;
    Pages say;
    const DialogueChoice *choices;
    size_t choice_count;
};

struct DialogueDef {
    uint32_t id;
    const char *key;
    Interlocutor with;
    Condition condition;
    DialogueNode start;
    const DialogueNode *nodes;
    size_t node_count;
};

struct AchievementDef {
    uint32_t id;
    const char *key, *name;
    Objective objective;
    Outcome rewards;
    FactId fact;
};

/* 0 if the packs have no fact with that key. */
FactId content_fact(const Content *content, const char *key);

/* NULL if it has none of that name. */
const QuestStage *quest_stage(const QuestDef *quest, const char *name);

static inline const QuestStage *quest_last_stage(const QuestDef *quest)
{
    return &quest->stages[quest->stage_count - 1];
}

static inline bool interlocutor_exists(Interlocutor who)
{
    return who.npc || who.fixture;
}

static inline bool interlocutor_equal(Interlocutor a, Interlocutor b)
{
    return a.npc == b.npc && a.fixture == b.fixture;
}

static inline bool interlocutor_has_services(Interlocutor who)
{
    return who.npc ? npc_has_services(who.npc) : who.fixture && !who.fixture->is_fixture;
}

/* Whether its count is read off the character as it is now, and so is never saved. */
static inline bool objective_is_measured(const Objective *objective)
{
    return objective->deed == DEED_HAVE || objective->deed == DEED_BRING ||
           objective->deed == DEED_LEVEL || objective->deed == DEED_QUEST;
}

/* Its start, and then its other nodes, for an index up to and including `node_count`. */
static inline const DialogueNode *dialogue_node(const DialogueDef *dialogue, size_t index)
{
    return index ? &dialogue->nodes[index - 1] : &dialogue->start;
}
