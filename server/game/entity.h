/* entity.h: the players, NPCs, spots, parts and drops of a world. Only the rules change them. */
#pragma once

#include "base/arena.h"
#include "base/rate.h"
#include "game/belongings.h"
#include "game/facts.h"
#include "game/variables.h"
#include "grid/path.h"
#include "grid/territory.h"
#include "protocol/bounds.h"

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
    Tile aim;              /* where its goal was when it was planned */
    uint32_t grid_version; /* when it was last checked */
} Route;

typedef struct {
    const EffectDef *def;
    int64_t ends_ms, pulses_ms;
    EntityRef source;
} Effect;

typedef enum { ENTITY_PLAYER, ENTITY_NPC, ENTITY_SPOT, ENTITY_DROP, ENTITY_PART } EntityKind;

typedef struct Entity {
    EntityId id;
    Tile tile;
    Trail trail;
    uint32_t sector_index;
    EntityKind kind;
    bool present; /* An NPC that waits to respawn is not. */
    bool answers; /* A script decides what comes of approaching it. */

    uint32_t life;
    Direction facing;
    int32_t health;
    Stats stats; /* its most health and energy, and its damage and armour before any effects */
    ARRAY(Effect) effects;
    uint32_t listed_life; /* under which it is in World.affected, or 0 */
    int64_t stunnable_ms;
    EntityRef target;
    Route route;
    const ScriptDef *script; /* or NULL */
} Entity;

/* A resource, whose health is 0 while it has run out, or a station. */
typedef struct {
    Entity body;
    const SpotDef *def;
    int32_t uses_left;
    const TerminalDef *terminal; /* or NULL */
} Spot;

/* One tile of a part that players see. */
typedef struct {
    Entity body;
    const TerminalDef *terminal;
    Pb__PartState state;
} Part;

typedef struct {
    Entity body;
    Amount amount;
    const char *about; /* the key of the monster that left it, or NULL */
    uint64_t dropper;  /* the character that left it, or 0 */
    uint64_t earner;   /* the character whose alone it is until `frees_ms`, or 0 */
    int64_t frees_ms, expires_ms;
} Drop;

/* Gathering from a resource, or crafting. */
typedef struct {
    Spot *spot;              /* NULL for a recipe that needs no station */
    const RecipeDef *recipe; /* NULL when gathering */
    int32_t rounds;          /* still to craft */
    uint32_t sequence;       /* of its command, for a later refusal */
} Job;

typedef struct {
    Job job;
    int32_t duration_ms; /* of this round; 0 when the player is not working */
    int64_t ends_ms;
} Work;

typedef enum { ERRAND_NONE, ERRAND_WALK, ERRAND_ATTACK, ERRAND_INTERACT } ErrandKind;

/* Where the server is walking a player, and why. */
typedef struct {
    ErrandKind kind;
    Tile goal;         /* of a walk */
    EntityRef subject; /* of the others */
    Job job;           /* to start on reaching a spot, if it has one */
    uint32_t sequence; /* of its command, for a later refusal */
} Errand;

typedef ARRAY(const SkillDef *) Skills;

typedef struct {
    const SkillDef *skill;
    int64_t ready_ms;
} Cooldown;

/* A slot of the skill bar: one of the two, or neither. */
typedef struct {
    const SkillDef *skill;
    const ItemDef *item;
} Shortcut;

typedef struct {
    const ProfessionDef *profession;
    int32_t experience;
} Practice;

typedef struct {
    Pb__Receipt__Cause cause;
    Amount change;
} Receipt;

enum { OFFER_ITEMS_MAX = 12 };

typedef struct {
    Amount *amounts; /* those items and gold, on the heap, since few players are trading */
    size_t count;
} Offer;

/* Zeroed when there is no trade or invitation. Otherwise the partner's names this player. */
typedef struct {
    struct Player *partner;
    Pb__Trade__Stage stage;
    int64_t lapses_ms; /* of an invitation */
    bool is_unaware;   /* of this one, since it comes from a player whom they ignore */
    uint32_t version;
    bool accepts;
    Offer offer;
} TradeSide;

typedef struct {
    const ZoneDef *zone; /* NULL unless the player is on the way out */
    Tile tile;
} Destination;

/* What `social` last said of a player's party. Zeroed for one who has none. */
typedef struct {
    uint64_t id;                 /* never reused while the daemon runs */
    uint64_t members[PARTY_MAX]; /* characters, this one too */
    size_t count;
} Party;

typedef struct Player {
    Entity body;
    void *owner; /* for whoever runs the world */
    uint64_t character;
    Look look;

    /* Its standing. */
    char *name;
    uint64_t sprite;
    int64_t mute_ends_ms, quiet_ends_ms;
    ARRAY(uint64_t) ignored;
    uint64_t guild;   /* 0 for none */
    char *guild_name; /* NULL for none */
    Party party;
    uint64_t loot_turn; /* World.loot_turns when it came in, or an item last fell to it */
    /* 0 unless it has stood by at a kill since it last took part in a fight. */
    int64_t share_ends_ms;
    Rate share_notices;

    /* What is of value. Whatever changes it reports EVENT_VALUE. */
    int32_t experience;
    Belongings belongings;
    ARRAY(Practice) practices;
    ARRAY(const RecipeDef *) recipes; /* those that had to be learned */
    Shortcut bar[BAR_SLOTS];
    Facts facts;
    Variables variables;
    ARRAY(Receipt) receipts; /* since its holdings were last taken */
    Arena stand_ins;         /* for those of the definitions above that have gone */

    int32_t level; /* that of the experience on disk */
    Skills skills; /* of that level */
    const ItemDef *weapon;
    const ZoneDef *safe_zone;

    int32_t energy;
    ARRAY(Cooldown) cooldowns;
    int64_t combat_ends_ms, recovers_ms, swing_ends_ms, item_ready_ms;
    uint32_t used_slot; /* of the bag, from which it last asked to use an item */
    Rate steps, handling, dressing, invitations, chat;

    Errand errand;
    uint32_t target_sequence; /* of the command that chose it */
    Work work;
    EntityRef visiting;
    TradeSide trade;
    struct Conversation *conversation; /* or NULL */
    bool is_stirred;                   /* It is in World.stirred. */
    bool awaits_room;                  /* for a reward, and has been told so */
    EntityId talked_to;
    size_t next_line;
    Destination destination;
    bool is_told_shut_in;
} Player;

typedef enum {
    NPC_IDLE,
    NPC_FIGHTING,
    NPC_WINDING_UP,
    NPC_FLEEING,
    NPC_RETURNING,
    NPC_DYING,
    NPC_ABSENT,
    NPC_STATE_COUNT,
} NpcState;

typedef struct {
    EntityRef player;
    int32_t damage;
    int64_t began_ms;
    uint64_t party; /* at their last blow; it keeps the credit if they fall or leave */
} Grudge;

/* An attack that has been marked, and has yet to land. */
typedef struct {
    const SkillDef *skill; /* NULL if there is none */
    Tile from, aim;        /* its user's tile and its target's, when it began */
    int64_t lands_ms;
    ARRAY(uint32_t) tiles; /* as the protocol has them */
} Marks;

/* What only a boss, or a monster with further skills, needs for a fight. */
typedef struct {
    int64_t ready_ms[MONSTER_SKILLS_MAX]; /* for each skill of its phase */
    int64_t rests_until_ms;               /* from all of those */
    Marks marks;
    size_t phase; /* 0 for its opening */
    ARRAY(EntityRef) helpers;
} Bout;

typedef struct {
    Entity body;
    const NpcDef *def;
    const Placement *placement;
    NpcState state;
    Tile post;          /* Its leash is tied here: at home, or where a patrol left its beat. */
    uint32_t next_stop; /* of its beat */
    int64_t wanders_ms, skill_ready_ms, calms_ms, gives_up_ms;
    bool has_fled, has_called, is_summoned;
    Bout *bout; /* NULL outside a fight too */
    ARRAY(Grudge) grudges;
    Territory *territory; /* within its leash; NULL until it has sought a long way round */
    Persona *persona;     /* or NULL */
    bool has_spoils;      /* even though it is summoned */
    bool is_led;          /* to `goal`, whenever it is idle */
    Tile goal;
} Npc;

/* Each gives NULL for the other kinds, and for NULL. */
static inline Player *as_player(Entity *entity)
{
    return entity && entity->kind == ENTITY_PLAYER ? (Player *)entity : NULL;
}

static inline Npc *as_npc(Entity *entity)
{
    return entity && entity->kind == ENTITY_NPC ? (Npc *)entity : NULL;
}

static inline Spot *as_spot(Entity *entity)
{
    return entity && entity->kind == ENTITY_SPOT ? (Spot *)entity : NULL;
}

static inline Part *as_part(Entity *entity)
{
    return entity && entity->kind == ENTITY_PART ? (Part *)entity : NULL;
}

static inline Drop *as_drop(Entity *entity)
{
    return entity && entity->kind == ENTITY_DROP ? (Drop *)entity : NULL;
}

/* Of a player, an NPC or a spot. */
static inline const char *entity_name(const Entity *entity)
{
    if (entity->kind == ENTITY_PLAYER)
        return ((const Player *)entity)->name;
    if (entity->kind == ENTITY_SPOT)
        return ((const Spot *)entity)->def->name;
    const Npc *npc = (const Npc *)entity;
    return npc->persona && *npc->persona->name ? npc->persona->name : npc->def->name;
}

static inline void entity_face(Entity *entity, Tile tile)
{
    if (!tile_equal(entity->tile, tile))
        entity->facing = tile_direction(entity->tile, tile);
}

static inline EntityRef entity_ref(const Entity *entity)
{
    return (EntityRef){entity->id, entity->life};
}
