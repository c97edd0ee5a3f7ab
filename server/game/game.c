#include "game/game.h"

#include <assert.h>

#include "game/ai.h"
#include "game/character.h"
#include "game/player.h"

World *game_create(const Content *content, const ZoneDef *zone, uint64_t seed, int64_t now_ms)
{
    World *world = mem_new(World);
    *world = (World){
        .content = content,
        .zone = zone,
        .grid = zone->grid,
        .pathfinder = pathfinder_create(zone->grid),
        .rng = rng_seeded(seed),
        .now_ms = now_ms,
        .players = sectors_create(zone->grid),
        .npcs = sectors_create(zone->grid),
    };
    array_push(&world->entities, NULL); /* 0 is nobody's id */

    for (size_t i = 0; i < zone->placement_count; i++) {
        Npc *npc = mem_new(Npc);
        npc->placement = &zone->placements[i];
        npc->def = npc->placement->def;
        world_enrol(world, &npc->body);
        ai_spawn(world, npc);
    }
    return world;
}

static void free_entity(Entity *entity)
{
    if (entity->is_player)
        character_free(as_player(entity));
    else
        array_free(&as_npc(entity)->grudges);
    array_free(&entity->route.path);
    free(entity);
}

void game_destroy(World *world)
{
    for (size_t id = 0; id < world->entities.count; id++)
        if (world->entities.items[id])
            free_entity(world->entities.items[id]);
    array_free(&world->entities);
    array_free(&world->free_ids);
    array_free(&world->schedule);
    array_free(&world->moved);
    array_free(&world->events);
    array_free(&world->spare_path);
    arena_free(&world->event_arena);
    sectors_destroy(&world->players);
    sectors_destroy(&world->npcs);
    pathfinder_destroy(world->pathfinder);
    free(world);
}

void game_set_time(World *world, int64_t now_ms)
{
    assert(now_ms >= world->now_ms);
    world->now_ms = now_ms;
}

void game_tick(World *world)
{
    for (Entity *entity; (entity = schedule_take_due(&world->schedule, world->now_ms));) {
        int64_t next_ms = entity->is_player ? player_act(world, as_player(entity))
                                            : ai_act(world, as_npc(entity));
        assert(next_ms > world->now_ms);
        schedule_set(&world->schedule, entity, next_ms);
    }
}

void game_settle(World *world)
{
    for (size_t i = 0; i < world->moved.count; i++) {
        Entity *entity = world->moved.items[i];
        entity->trail.changed = false;
        if (entity->is_player && !entity->present) {
            world->entities.items[entity->id] = NULL;
            array_push(&world->free_ids, entity->id);
            free_entity(entity);
        }
    }
    world->moved.count = 0;
    world->events.count = 0;
    arena_reset(&world->event_arena);
}

Player *game_enter(World *world, const char *name, const char *look,
                   const Pb__SavedCharacter *saved)
{
    Player *player = mem_new(Player);
    player->body.is_player = true;
    player->recovers_ms = NEVER;
    player->name = mem_copy_text(name);
    content_look(world->content, look, &player->look);
    world_enrol(world, &player->body);
    world_appear(world, &player->body, character_load(world, player, saved));
    player_wake(world, player);
    return player;
}

void game_exit(World *world, Player *player)
{
    schedule_set(&world->schedule, &player->body, NEVER);
    world_vanish(world, &player->body);
    world_report(world, EVENT_PROFILE, &player->body); /* Its id will go to someone else. */
}
