#include "game/chaos.h"

enum { PLAYERS = 30, TICKS = 1500 };

static uint64_t fold_in(uint64_t digest, const Entity *entity)
{
    if (entity->present && !grid_is_open(world->grid, entity->tile))
        ck_abort_msg("entity %u is in a wall", entity->id);
    if (entity->health < 0 || entity->health > entity->stats.health)
        ck_abort_msg("entity %u has health %d", entity->id, entity->health);
    return digest * 31 + (uint64_t)(entity->tile.x + 100 * entity->tile.y + 10000 * entity->health);
}

static uint64_t play(uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    chaos_open(&rng);
    Player *players[PLAYERS];
    for (size_t i = 0; i < PLAYERS; i++)
        players[i] = stage_player(chaos_open_tile(&rng));

    uint64_t digest = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < 5; i++)
            chaos_command(&rng, players[rng_between(&rng, 0, PLAYERS - 1)]);
        stage_run(TICK_MS);
        for (size_t id = 1; id < world->entities.count; id++)
            if (world->entities.items[id])
                digest = fold_in(digest, world->entities.items[id]);
    }
    stage_close();
    return digest;
}

START_TEST(the_same_seed_and_commands_give_the_same_sound_world)
{
    uint64_t seed = (uint64_t)_i;
    uint64_t digest = play(seed);
    ck_assert_int_gt(stage_seen(PB__EVENT__KIND__REVIVED), 0);
    ck_assert_msg(play(seed) == digest, "seed %d", _i);
    ck_assert(play(seed + 100) != digest);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_same_seed_and_commands_give_the_same_sound_world, 0, 3);
}
