/* world.h: one map and everything standing on it, with the few changes that all rules are made of.
 * Contract: a world has no I/O, thread, clock or global, so the same content, seed and timed
 * commands always give the same world. game.h says how to run one. */
#pragma once

#include "base/arena.h"
#include "base/rng.h"
#include "game/cues.h"
#include "game/event.h"
#include "game/schedule.h"
#include "game/sectors.h"
#include "protocol/bounds.h"

typedef struct World {
    const Content *content;
    const ZoneDef *zone;
    Grid *grid; /* an overlay of the zone's, so its gates are this world's own */
    Pathfinder *pathfinder;
    Path spare_path; /* for trying a way without taking it */
    Rng rng;
    int64_t now_ms;
    bool paused;       /* Nothing can be saved, so only walking and chat go on. */
    int64_t paused_ms; /* since when */
    Rate zone_chat;

    ARRAY(Entity *) entities; /* by id, with gaps */
    ARRAY(EntityId) free_ids;
    uint32_t lives;
    Sectors players, others;
    Schedule schedule;
    struct Circuit *circuit;   /* NULL if its zone has no terminals */
    ARRAY(EntityRef) affected; /* those who have effects, and some who have had */
    ARRAY(uint64_t) droppers;  /* a character for each drop that one has left */
    ARRAY(EntityId) stirred;   /* players whose quests are to be reviewed, and some who have left */
    uint32_t trade_versions, conversation_turns;
    uint64_t loot_turns;
    Variables variables;
    bool has_unsaved_variables;

    /* Since the world last settled. */
    ARRAY(Entity *) moved;
    ARRAY(Event) events;
    ARRAY(Cue) cues;
    Arena event_arena;
    int32_t surveyed_tiles; /* for territories */
} World;

/* Gives the entity an id. It is not yet present. */
void world_enrol(World *world, Entity *entity);
/* These leave a trail. */
void world_appear(World *world, Entity *entity, Tile tile);
void world_vanish(World *world, Entity *entity);
void world_step(World *world, Entity *entity, Direction direction);
void world_jump(World *world, Entity *entity, Tile tile);
/* Has those who see it told of it anew, as when it has changed. */
void world_show_afresh(World *world, Entity *entity);

/* Makes every EntityRef to it stop matching. */
void world_end_life(World *world, Entity *entity);
/* NULL unless it is present. */
Entity *world_entity(const World *world, EntityId id);
/* NULL unless it is alive too. */
Entity *world_find(const World *world, EntityId id);
Entity *world_follow(const World *world, EntityRef ref);

typedef struct {
    Entity **members;
    size_t count;
} Crowd;

/* Those within that many steps, as they stand now. It lasts until the world settles. */
Crowd world_gather(World *world, const Sectors *sectors, Tile centre, int32_t radius);

const Portal *world_portal_at(const World *world, Tile tile);

/* Reports an event that carries nothing but its subject. */
void world_report(World *world, EventKind kind, Entity *subject);
/* Reports what all who see `subject` see, for the caller to fill in. */
Pb__Event *world_show(World *world, Entity *subject, Pb__Event__Kind kind);
/* Shows the health that `subject` now has, as HEALED or REVIVED. */
Pb__Event *world_show_health(World *world, Entity *subject, Pb__Event__Kind kind);
/* Reports EVENT_SAID or EVENT_HEARD, for the caller to fill in. */
Pb__ChatLine *world_report_line(World *world, EventKind kind, Player *player, uint32_t sequence);
void world_report_refusal(World *world, Player *player, uint32_t sequence, Result result);

static inline uint32_t world_ms_until(const World *world, int64_t time_ms)
{
    return (uint32_t)max64(0, time_ms - world->now_ms);
}

static inline bool in_view(Tile viewer, Tile tile)
{
    return abs(viewer.x - tile.x) <= VIEW_X && abs(viewer.y - tile.y) <= VIEW_Y;
}
