#include "realm.h"

#include <assert.h>

#include "game/character.h"
#include "game/ground.h"
#include "game/growth.h"
#include "game/holdings.h"
#include "protocol/message.h"

static const Identity IDENTITY = {.character = 1, .name = "Bot", .look = "{}"};

static void stop(Province *province)
{
    if (province->world)
        game_destroy(province->world);
    province->world = NULL;
}

/* As the host does, it keeps an empty zone until its drops have expired, and an instance never. */
static void enter(Realm *realm, const ZoneDef *zone, const Pb__SavedCharacter *saved)
{
    Province *province = &realm->provinces[zone->id];
    if (zone_is_instanced(zone) || realm->now_ms - province->left_ms > DROP_LASTS_MS)
        stop(province);
    if (!province->world)
        province->world = game_create(realm->content, zone, rng_next(&realm->rng), realm->now_ms);
    province->was_visited = true;
    realm->world = province->world;
    game_set_time(realm->world, realm->now_ms);
    realm->player = game_enter(realm->world, IDENTITY, saved);
    realm->crossings++;
}

static Pb__SavedCharacter *save(const Realm *realm, Arena *arena)
{
    Pb__SavedCharacter *saved =
        message_copy(&character_save(realm->world, realm->player, arena)->base, arena);
    assert(character_is_sound(saved));
    return saved;
}

static Realm create_empty(const Content *content, uint64_t seed, int64_t now_ms)
{
    return (Realm){content, mem_alloc(content->zone_count, sizeof(Province)), rng_seeded(seed),
                   .now_ms = now_ms};
}

Realm realm_create(const Content *content, uint64_t seed)
{
    Realm realm = create_empty(content, seed, 0);
    enter(&realm, content->start_zone, NULL);
    return realm;
}

Realm realm_branch(const Realm *other, uint64_t seed)
{
    Realm realm = create_empty(other->content, seed, other->now_ms);
    Arena arena = {0};
    enter(&realm, other->world->zone, save(other, &arena));
    arena_free(&arena);
    return realm;
}

void realm_destroy(Realm *realm)
{
    for (size_t i = 0; i < realm->content->zone_count; i++)
        stop(&realm->provinces[i]);
    free(realm->provinces);
}

static void cross(Realm *realm)
{
    const ZoneDef *zone = realm->player->destination.zone;
    Arena arena = {0};
    Pb__SavedCharacter *saved = save(realm, &arena);
    game_exit(realm->world, realm->player);
    game_settle(realm->world);
    realm->provinces[realm->world->zone->id].left_ms = realm->now_ms;
    enter(realm, zone, saved);
    arena_free(&arena);
}

/* A level counts from when its experience is saved, which here is at once. */
static void commit(Realm *realm)
{
    Arena arena = {0};
    uint32_t level = holdings_take(realm->world, realm->player, &arena)->level;
    growth_confirm_level(realm->world, realm->player, (int32_t)level);
    arena_free(&arena);
}

static bool is_kill(const Event *event)
{
    if (event->kind != EVENT_SEEN || !as_npc(event->subject) || event->seen->health)
        return false;
    Pb__Event__Kind kind = event->seen->kind;
    return kind == PB__EVENT__KIND__HIT || kind == PB__EVENT__KIND__CRITICAL_HIT ||
           kind == PB__EVENT__KIND__SUFFERED;
}

int32_t realm_tick(Realm *realm)
{
    World *world = realm->world;
    game_tick(world);
    int32_t kills = 0;
    bool must_commit = false;
    for (size_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        kills += is_kill(event);
        must_commit |= event->kind == EVENT_VALUE;
        if (event->kind == EVENT_REFUSED)
            realm->last_refusal = refuse(event->refusal->reason, event->refusal->detail);
    }
    if (must_commit)
        commit(realm);
    game_settle(world);

    realm->now_ms += TICK_MS;
    game_set_time(world, realm->now_ms);
    if (realm->player->destination.zone)
        cross(realm);
    return kills;
}

Result realm_command(Realm *realm, const Pb__Command *command)
{
    return game_command(realm->world, realm->player, command);
}
