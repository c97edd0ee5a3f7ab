#include "ways.h"

typedef struct {
    int32_t steps; /* plus 1, so 0 until it is reached */
    Direction entry;
} Visit;

static Visit *visit_at(Visit *visits, const Grid *grid, Tile tile)
{
    return &visits[tile.y * grid_width(grid) + tile.x];
}

static void trace_back(Visit *visits, const Grid *grid, Tile tile, Path *path)
{
    static const Direction OPPOSITE[] = {DIR_UP, DIR_RIGHT, DIR_LEFT, DIR_DOWN};
    size_t steps = (size_t)visit_at(visits, grid, tile)->steps - 1;
    array_reserve(path, steps);
    path->count = steps;
    while (steps--) {
        Direction entry = visit_at(visits, grid, tile)->entry;
        path->items[steps] = (uint8_t)entry;
        tile = tile_step(tile, OPPOSITE[entry]);
    }
}

bool ways_find(const Bot *bot, TileTest *is_goal, const void *context, Path *path)
{
    const World *world = bot->realm.world;
    const Grid *grid = world->grid;
    Visit *visits = mem_alloc((size_t)grid_width(grid) * (size_t)grid_height(grid), sizeof(Visit));
    ARRAY(Tile) queue = {0};
    array_push(&queue, bot_tile(bot));
    visit_at(visits, grid, bot_tile(bot))->steps = 1;

    bool is_found = false;
    for (size_t head = 0; head < queue.count; head++) {
        Tile tile = queue.items[head];
        is_found = is_goal(bot, tile, context);
        if (is_found) {
            trace_back(visits, grid, tile, path);
            break;
        }
        if (head && world_portal_at(world, tile))
            continue;
        for (Direction direction = 0; direction < DIR_COUNT; direction++) {
            Tile next = tile_step(tile, direction);
            if (!grid_is_open(grid, next) || visit_at(visits, grid, next)->steps)
                continue;
            *visit_at(visits, grid, next) =
                (Visit){visit_at(visits, grid, tile)->steps + 1, direction};
            array_push(&queue, next);
        }
    }
    array_free(&queue);
    free(visits);
    return is_found;
}

bool ways_may_step(const Bot *bot)
{
    return !rate_wait_ms(bot->realm.player->steps, bot->realm.now_ms, 0);
}

bool ways_step(Bot *bot, Direction direction)
{
    return ways_may_step(bot) && bot_send(bot, COMMAND(STEP, .step = (Pb__Direction)direction));
}
