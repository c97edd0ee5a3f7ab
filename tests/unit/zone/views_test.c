/* A model client follows each player's updates through random play, and is checked against the
 * world itself. */
#include <stdio.h>
#include <string.h>

#include "game/chaos.h"
#include "protocol/message.h"
#include "zone/views.h"

enum { PLAYERS = 25, TICKS = 1200, IDS_MAX = 2048 };

typedef struct {
    bool in_view;
    Tile tile;
    char name[16];
} Belief;

typedef struct {
    Resident resident;
    Belief beliefs[IDS_MAX];
    int ticks_waited;
} Client;

static Zone zone;
static Client clients[PLAYERS];
static int seed;

static void apply_moment(Client *client, const Pb__Moment *moment)
{
    for (size_t i = 0; i < moment->n_departures; i++) {
        Belief *belief = &client->beliefs[moment->departures[i]];
        if (!belief->in_view)
            ck_abort_msg("seed %d: one who was not in view departed", seed);
        belief->in_view = false;
    }
    for (size_t i = 0; i < moment->n_arrivals; i++) {
        const Pb__Arrival *arrival = moment->arrivals[i];
        client->beliefs[arrival->id].in_view = true;
        client->beliefs[arrival->id].tile = (Tile){(int32_t)arrival->x, (int32_t)arrival->y};
    }
    for (size_t i = 0; i < moment->n_steps; i++) {
        Belief *belief = &client->beliefs[moment->steps[i] >> 2];
        if (!belief->in_view)
            ck_abort_msg("seed %d: a step out of view was sent", seed);
        belief->tile = tile_step(belief->tile, (Direction)(moment->steps[i] & 3));
    }
}

static void apply_update(Client *client, ProtobufCBinaryData bytes)
{
    const Pb__Update *update =
        message_unpack(&pb__update__descriptor, bytes.data, bytes.len, &zone.scratch);
    if (update->welcome)
        memset(client->beliefs, 0, sizeof client->beliefs);
    for (size_t i = 0; i < update->n_profiles; i++)
        snprintf(client->beliefs[update->profiles[i]->id].name, 16, "%s",
                 update->profiles[i]->name);
    for (size_t i = 0; i < update->n_moments; i++)
        apply_moment(client, update->moments[i]);
}

static void check_beliefs(const Client *client)
{
    for (size_t id = 1; id < world->entities.count; id++) {
        Entity *entity = world->entities.items[id];
        const Belief *belief = &client->beliefs[id];
        bool visible =
            entity && entity->present && in_view(client->resident.player->body.tile, entity->tile);
        if (belief->in_view != visible || (visible && !tile_equal(belief->tile, entity->tile)))
            ck_abort_msg("seed %d: wrong about entity %zu", seed, id);
        if (visible && as_player(entity) && strcmp(belief->name, as_player(entity)->name) != 0)
            ck_abort_msg("seed %d: wrong name for entity %zu", seed, id);
    }
}

static void enter(Client *client, Rng *rng)
{
    Resident *resident = &client->resident;
    viewer_free(&resident->viewer);
    resident->player = stage_enter(NULL);
    resident->player->owner = resident;
    resident->connected = resident->viewer.wants_fresh_view = true;
    world_jump(world, &resident->player->body, chaos_open_tile(rng));
}

static void replace(Client *client, Rng *rng)
{
    client->resident.player->owner = NULL;
    game_exit(world, client->resident.player);
    enter(client, rng);
}

static void read_update(Client *client)
{
    Resident *resident = &client->resident;
    int ticks_max = seed + 1;
    if (viewer_is_due(&resident->viewer, ticks_max * TICK_MS)) {
        Buffer update = {0};
        viewer_take_update(&resident->viewer, world, resident->player, &update, &zone.scratch);
        apply_update(client, (ProtobufCBinaryData){update.size, update.bytes});
        buffer_free(&update);
    }
    client->ticks_waited = resident->viewer.scene.size ? client->ticks_waited + 1 : 0;
    if (client->ticks_waited >= ticks_max)
        ck_abort_msg("seed %d: news waited too long", seed);
    if (!client->ticks_waited)
        check_beliefs(client);
}

START_TEST(each_player_knows_exactly_what_is_in_view)
{
    seed = _i;
    Rng rng = rng_seeded((uint64_t)seed);
    chaos_open(&rng);
    zone.world = world;
    for (Client *client = clients; client < clients + PLAYERS; client++) {
        array_push(&zone.residents, &client->resident);
        enter(client, &rng);
    }

    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % 7 == 0)
            replace(&clients[rng_between(&rng, 0, PLAYERS - 1)], &rng);
        for (int i = 0; i < 6; i++)
            chaos_command(&rng, clients[rng_between(&rng, 0, PLAYERS - 1)].resident.player);
        game_tick(world);
        views_publish(&zone);
        game_settle(world);
        for (Client *client = clients; client < clients + PLAYERS; client++)
            read_update(client);
        arena_reset(&zone.scratch);
        game_set_time(world, world->now_ms + TICK_MS);
    }
    ck_assert_uint_lt(world->entities.count, IDS_MAX);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_loop_test(tests, each_player_knows_exactly_what_is_in_view, 0,
                        WATCH_MS_MAX / TICK_MS);
}
