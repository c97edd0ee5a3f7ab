/* entity.h: the players and NPCs that stand in a world. Only the rules change them. */
#pragma once

#include "base/rate.h"
#include "content/content.h"
#include "grid/path.h"

/* From 1. Small, for the wire's sake, and so reused. */
typedef uint32_t EntityId;

/* How one entity remembers another. It stops matching when the other dies or leaves. */
typedef struct {
    EntityId id;
    uint32_t life;
} EntityRef;

enum { TRAIL_STEPS_MAX = 8 };

/* How an entity has moved since its world last settled. */
typedef struct {
    bool changed; /* If not, the rest says nothing. */
    bool was_present;
    bool jumped; /* The steps do not tell how it got where it is. */
    uint8_t step_count;
    uint8_t steps[TRAIL_STEPS_MAX];
    Tile from;
} Trail;

/* A path being walked. */
typedef struct {
    Path path;
    size_t taken;
    Tile aim; /* where its goal was when it was planned */
} Route;

typedef struct Entity {
    EntityId id;
    Tile tile;
    Trail trail;
    struct Entity *next_in_sector, *previous_in_sector;
    bool is_player;
    bool present; /* An NPC that waits to respawn is not. */

    uint32_t life;
    Direction facing;
    int32_t health, max_health;
    EntityRef target;
    Route route;

    int64_t due_ms;
    size_t schedule_place; /* from 1; 0 when nothing is due */
} Entity;

typedef enum { ERRAND_NONE, ERRAND_WALK, ERRAND_ATTACK, ERRAND_TALK } ErrandKind;

/* Where the server is walking a player, and why. */
typedef struct {
    ErrandKind kind;
    Tile goal;         /* of a walk */
    EntityRef subject; /* of the others */
    uint32_t sequence; /* of its command, for a later refusal */
} Errand;

typedef struct {
    const SkillDef *def;
    int64_t ready_ms;
} KnownSkill;

typedef struct {
    const ZoneDef *zone; /* NULL unless the player is on the way out */
    Tile tile;
} Destination;

typedef struct {
    Entity body;
    void *owner; /* for whoever runs the world */
    char *name;
    Look look;

    int32_t experience;
    int32_t level;       /* that of the experience on disk */
    ARRAY(char *) items; /* Keys, so that an item outlasts its pack's absence. */
    const ItemDef *weapon;
    ARRAY(KnownSkill) skills;
    const ZoneDef *safe_zone;

    int32_t energy, max_energy;
    int64_t combat_ends_ms, recovers_ms;
    Rate steps, swaps, chat;

    Errand errand;
    uint32_t target_sequence; /* of the command that chose it */
    EntityId talked_to;
    size_t next_line;
    Destination destination;
} Player;

typedef enum {
    NPC_IDLE,
    NPC_FIGHTING,
    NPC_FLEEING,
    NPC_RETURNING,
    NPC_DYING,
    NPC_ABSENT,
    NPC_STATE_COUNT,
} NpcState;

typedef struct {
    EntityRef player;
    int32_t damage;
} Grudge;

typedef struct {
    Entity body;
    const NpcDef *def;
    const Placement *placement;
    NpcState state;
    int64_t wanders_ms, skill_ready_ms, calms_ms, gives_up_ms;
    bool has_fled;
    ARRAY(Grudge) grudges;
} Npc;

/* Each gives NULL for the other kind, and for NULL. */
static inline Player *as_player(Entity *entity)
{
    return entity && entity->is_player ? (Player *)entity : NULL;
}

static inline Npc *as_npc(Entity *entity)
{
    return entity && !entity->is_player ? (Npc *)entity : NULL;
}

static inline EntityRef entity_ref(const Entity *entity)
{
    return (EntityRef){entity->id, entity->life};
}
