/* goals.h: all that a player might come by, and what each takes. Private to content/checks/.
 * A recipe or a resource takes all of its needs; any other goal takes just one. Reaching goals one
 * after another visits each link once, so finding all that can be reached takes linear time. */
#pragma once

#include "base/table.h"
#include "content/loader.h"

typedef enum {
    GOAL_CRAFT,    /* making a recipe */
    GOAL_GATHER,   /* gathering a resource */
    GOAL_ITEM,     /* having it */
    GOAL_TOOL,     /* having one of a kind */
    GOAL_LESSON,   /* knowing a recipe that must be learned */
    GOAL_PROGRESS, /* gaining experience in a profession, and so in time every level */
    GOAL_SHOP,     /* meeting its keeper */
    GOAL_PLACED,   /* finding an NPC, monster, resource or station on a map */
    GOAL_START,    /* starting with an item */
} GoalType;

typedef struct Goal Goal;
typedef ARRAY(Goal *) GoalList;

struct Goal {
    GoalType type;
    KindId kind;     /* of the definition that it is about; KIND_ITEM for a tool */
    const char *key; /* that definition's, or the kind of tool */
    GoalList needs, leads_to;
    size_t needs_met;
    bool reached;
    Goal *blame; /* the supposed goal that it was reached by, with no recipe between */

    /* For whoever explores the graph. */
    bool reported;
    size_t visit;
};

typedef struct {
    Arena arena;
    GoalList all;
    Table by_subject;
    json_t *tool_ids; /* Kinds of tool have no definitions, so they are numbered here. */
} Goals;

/* Links the goals of all that could be read, and reaches what the start leads to. */
Goals goals_create_at_start(const Loader *loader);
/* Likewise, with all that is on the maps and all that the story gives. */
Goals goals_create(const Loader *loader);
void goals_free(Goals *goals);

Goal *goals_having(Goals *goals, const ItemDef *item);
Goal *goals_knowing(Goals *goals, const RecipeDef *recipe);
Goal *goals_meeting(Goals *goals, const NpcDef *npc);
Goal *goals_finding(Goals *goals, const SpotDef *spot);

/* Reaches the goal, unless it has been, and all that follows. With `blamed`, it was only supposed.
 */
void goal_reach(Goal *goal, bool blamed);

/* Whether one of its needs of that type has been reached. */
bool goal_is_reached_by(const Goal *goal, GoalType type);

static inline bool goal_is_labour(const Goal *goal)
{
    return goal->type == GOAL_CRAFT || goal->type == GOAL_GATHER;
}
