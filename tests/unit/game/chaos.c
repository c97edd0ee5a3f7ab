#include "game/chaos.h"

enum { WIDTH = 70, HEIGHT = 50 };

void chaos_open(Rng *rng)
{
    static const char SPECIALS[] = "#########~~~~~~~drrwgacosseppvylhfznuuk";
    static char rows[HEIGHT][WIDTH + 1];
    const char *map[HEIGHT + 1] = {0};
    for (int y = 0; y < HEIGHT; y++) {
        map[y] = rows[y];
        for (int x = 0; x < WIDTH; x++) {
            rows[y][x] = '.';
            if (rng_between(rng, 1, 100) <= 12)
                rows[y][x] = SPECIALS[rng_between(rng, 0, sizeof SPECIALS - 2)];
        }
    }
    rows[HEIGHT / 2][WIDTH / 2] = '@';
    stage_open(map);
}

Tile chaos_open_tile(Rng *rng)
{
    for (;;) {
        Tile tile = {rng_between(rng, 0, WIDTH - 1), rng_between(rng, 0, HEIGHT - 1)};
        if (grid_is_open(world->grid, tile))
            return tile;
    }
}

/* Mostly someone near, so that blows land. */
static uint32_t any_entity(Rng *rng, const Player *player)
{
    Search search = sectors_search(&world->others, area_around(player->body.tile, 3, 3));
    const Entity *near = search_next(&search);
    return near && rng_between(rng, 0, 3) ? near->id : (uint32_t)rng_between(rng, -1, 400);
}

void chaos_command(Rng *rng, Player *player)
{
    Pb__Place place = {.x = (uint32_t)rng_between(rng, -2, WIDTH + 2),
                       .y = (uint32_t)rng_between(rng, -2, HEIGHT + 2)};
    Pb__UseSkill use = {.skill = (uint32_t)rng_between(rng, -1, 7),
                        .target = any_entity(rng, player)};
    Pb__Goods weapon = in_bag(rng_between(rng, 0, 1) ? "sword" : "bow", 1);
    Pb__Goods coin = in_bag("gold", 1);
    Pb__Move wear = {.goods = &weapon, .pocket = PB__POCKET__WORN};
    Pb__Command choices[] = {
        {.kind_case = PB__COMMAND__KIND_STEP, .step = (Pb__Direction)rng_between(rng, 0, 4)},
        {.kind_case = PB__COMMAND__KIND_WALK_TO, .walk_to = &place},
        {.kind_case = PB__COMMAND__KIND_ATTACK, .attack = use.target},
        {.kind_case = PB__COMMAND__KIND_USE_SKILL, .use_skill = &use},
        {.kind_case = PB__COMMAND__KIND_MOVE, .move = &wear},
        {.kind_case = PB__COMMAND__KIND_DROP, .drop = &coin},
        {.kind_case = PB__COMMAND__KIND_INTERACT, .interact = use.target},
        {.kind_case = PB__COMMAND__KIND_STOP},
        {.kind_case = PB__COMMAND__KIND_RESPAWN},
        {.kind_case = (Pb__Command__KindCase)rng_between(rng, 900, 999)}, /* no command */
    };
    player->safe_zone = world->zone; /* so that respawning keeps it on the stage */
    game_command(world, player, &choices[rng_between(rng, 0, COUNT_OF(choices) - 1)]);
}
