#include "game/game.h"

#include <assert.h>

#include "game/ai.h"
#include "game/bout.h"
#include "game/character.h"
#include "game/effects.h"
#include "game/gates.h"
#include "game/ground.h"
#include "game/player.h"
#include "game/progress.h"
#include "game/quests.h"
#include "game/route.h"
#include "game/signals.h"
#include "game/spots.h"
#include "game/trade.h"

World *game_create(const Content *content, const ZoneDef *zone, uint64_t seed, int64_t now_ms)
{
    World *world = mem_new(World);
    Grid *grid = grid_overlay(zone->grid);
    *world = (World){
        .content = content,
        .zone = zone,
        .grid = grid,
        .pathfinder = pathfinder_create(grid),
        .rng = rng_seeded(seed),
        .now_ms = now_ms,
        .players = sectors_create(zone->grid),
        .others = sectors_create(zone->grid),
    };
    array_push(&world->entities, NULL); /* 0 is nobody's id */

    for (size_t i = 0; i < zone->placement_count; i++)
        ai_place(world, mem_new(Npc), &zone->placements[i]);
    for (size_t i = 0; i < zone->spot_count; i++)
        spots_place(world, &zone->spots[i]);
    signals_create(world);
    return world;
}

static void free_entity(Entity *entity)
{
    if (as_player(entity)) {
        character_free(as_player(entity));
    } else if (as_npc(entity)) {
        array_free(&as_npc(entity)->grudges);
        free(as_npc(entity)->territory);
        free(as_npc(entity)->persona);
        bout_free(as_npc(entity));
    }
    array_free(&entity->effects);
    array_free(&entity->route.path);
    free(entity);
}

void game_destroy(World *world)
{
    for (size_t id = 0; id < world->entities.count; id++)
        if (world->entities.items[id])
            free_entity(world->entities.items[id]);
    signals_destroy(world);
    array_free(&world->entities);
    array_free(&world->free_ids);
    schedule_free(&world->schedule);
    array_free(&world->affected);
    array_free(&world->droppers);
    array_free(&world->stirred);
    array_free(&world->moved);
    array_free(&world->events);
    array_free(&world->cues);
    variables_free(&world->variables);
    array_free(&world->spare_path);
    arena_free(&world->event_arena);
    sectors_destroy(&world->players);
    sectors_destroy(&world->others);
    pathfinder_destroy(world->pathfinder);
    grid_destroy(world->grid);
    free(world);
}

void game_set_time(World *world, int64_t now_ms)
{
    assert(now_ms >= world->now_ms);
    world->now_ms = now_ms;
}

void game_set_paused(World *world, bool paused)
{
    assert(paused != world->paused);
    world->paused = paused;
    if (paused)
        world->paused_ms = world->now_ms;
    else
        ground_postpone(world, world->now_ms - world->paused_ms);
}

static int64_t act(World *world, Entity *entity)
{
    route_drop_if_barred(world, entity);
    switch (entity->kind) {
    case ENTITY_PLAYER:
        return player_act(world, as_player(entity));
    case ENTITY_NPC:
        return ai_act(world, as_npc(entity));
    case ENTITY_SPOT:
        return spots_act(world, as_spot(entity));
    default:
        return ground_act(world, as_drop(entity));
    }
}

void game_tick(World *world)
{
    effects_tick(world);
    for (Entity *entity; (entity = schedule_take_due(&world->schedule, world->now_ms));) {
        int64_t next_ms = act(world, entity);
        assert(next_ms > world->now_ms);
        schedule_set(&world->schedule, entity, next_ms);
    }
    signals_tick(world);
    quests_tick(world);
}

void game_settle(World *world)
{
    for (size_t i = 0; i < world->moved.count; i++) {
        Entity *entity = world->moved.items[i];
        entity->trail.changed = false;
        if (!entity->present && (!as_npc(entity) || as_npc(entity)->is_summoned)) {
            world->entities.items[entity->id] = NULL;
            array_push(&world->free_ids, entity->id);
            free_entity(entity);
        }
    }
    world->moved.count = 0;
    world->events.count = 0;
    world->cues.count = 0;
    world->surveyed_tiles = 0;
    arena_reset(&world->event_arena);
}

Player *game_enter(World *world, Identity identity, const Pb__SavedCharacter *saved)
{
    Player *player = mem_new(Player);
    player->body.kind = ENTITY_PLAYER;
    player->character = identity.character;
    player->recovers_ms = NEVER;
    player->loot_turn = ++world->loot_turns;
    player->name = mem_copy_text(identity.name);
    content_look(world->content, identity.look, &player->look);
    world_enrol(world, &player->body);
    world_appear(world, &player->body, character_load(world, player, saved));
    player_wake(world, player);
    progress_stir(world, player);
    gates_note_arrival(world);
    cues_note_entry(world, player);
    return player;
}

void game_exit(World *world, Player *player)
{
    trade_cancel(world, player);
    cues_note_exit(world, player);
    schedule_set(&world->schedule, &player->body, NEVER);
    world_vanish(world, &player->body);
    gates_note_departure(world);
    world_report(world, EVENT_PROFILE, &player->body); /* Its id will go to someone else. */
}
