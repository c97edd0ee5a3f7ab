/* With unit steps and the Manhattan estimate, a step toward the goal leaves a path's estimated
 * length as it was, and any other adds 2. So A*'s queue is just two stacks, `now` and `later`, and
 * no tile needs a stored cost. Taking the newest first runs straight at the goal on open ground. */
#include "grid/path.h"

#include <stddef.h>
#include <sys/mman.h>

/* A tile's mark is the number of the last search to reach it, plus the step that did. */
typedef uint16_t Mark;
enum { MARK_STEP = DIR_COUNT - 1, SEARCH_NUMBER_STEP = DIR_COUNT };

/* A step that may be taken: the tile that it reaches, and its direction. */
typedef uint32_t Node;
enum { NODE_X = 1 << 2, NODE_Y = NODE_X * GRID_SIDE_MAX };
typedef ARRAY(Node) Stack;

struct Pathfinder {
    const Grid *grid;
    const uint8_t *cells;
    ptrdiff_t width;
    /* Mapped rather than allocated, so that only searched pages take memory. A spare row at each
     * end lets any tile's neighbours be read without a test. */
    Mark *mapping, *marks;
    size_t mapping_size;
    Mark search; /* The next search's number. No mark of an earlier one is as high. */
    Stack now, later;
};

static void map_blank_marks(Pathfinder *finder)
{
    finder->mapping = mmap(finder->mapping, finder->mapping_size, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | (finder->mapping ? MAP_FIXED : 0), -1, 0);
    if (finder->mapping == MAP_FAILED)
        abort(); /* out of memory */
    finder->marks = finder->mapping + finder->width;
    finder->search = SEARCH_NUMBER_STEP;
}

Pathfinder *pathfinder_create(const Grid *grid)
{
    Pathfinder *finder = mem_new(Pathfinder);
    finder->grid = grid;
    finder->cells = grid_cells(grid);
    finder->width = grid_width(grid);
    finder->mapping_size = (size_t)(finder->width * (grid_height(grid) + 2) + 1) * sizeof(Mark);
    map_blank_marks(finder);
    return finder;
}

void pathfinder_destroy(Pathfinder *finder)
{
    if (!finder)
        return;
    munmap(finder->mapping, finder->mapping_size);
    array_free(&finder->now);
    array_free(&finder->later);
    free(finder);
}

static Tile node_tile(Node node)
{
    return (Tile){(int32_t)(node % NODE_Y / NODE_X), (int32_t)(node / NODE_Y)};
}

static ptrdiff_t index_of(const Pathfinder *finder, Tile tile)
{
    return tile.y * finder->width + tile.x;
}

/* Drops steps to tiles reached since, so that a stack grows with the frontier and not the area. */
static void make_room(const Pathfinder *finder, Stack *stack)
{
    size_t kept = 0;
    for (size_t i = 0; i < stack->count; i++) {
        stack->items[kept] = stack->items[i];
        kept += finder->marks[index_of(finder, node_tile(stack->items[i]))] < finder->search;
    }
    stack->count = kept;
    array_reserve(stack, 2 * kept + 1024);
}

/* A set of directions has a bit for each. */
static unsigned directions(bool down, bool left, bool right, bool up)
{
    return (unsigned)(down << DIR_DOWN | left << DIR_LEFT | right << DIR_RIGHT | up << DIR_UP);
}

/* Writes the step either way, and counts it only if wanted: walls defeat the branch predictor. */
static void push_if(Stack *stack, Node from, Direction direction, unsigned wanted)
{
    static const int32_t MOVES[DIR_COUNT] = {
        [DIR_DOWN] = NODE_Y, [DIR_LEFT] = -NODE_X, [DIR_RIGHT] = NODE_X, [DIR_UP] = -NODE_Y};
    stack->items[stack->count] = (from & ~(Node)MARK_STEP) + (Node)MOVES[direction] + direction;
    stack->count += wanted >> direction & 1;
}

/* Queues the steps from a tile to its unreached neighbours. `span` is the whole journey's size. */
static void expand(Pathfinder *finder, Node node, Tile to, Tile span)
{
    Tile at = node_tile(node);
    const Mark *mark = &finder->marks[index_of(finder, at)], search = finder->search;
    unsigned fresh = finder->cells[index_of(finder, at)] / CELL_EXIT &
                     directions(mark[finder->width] < search, mark[-1] < search, mark[1] < search,
                                mark[-finder->width] < search);
    unsigned toward = directions(at.y < to.y, to.x < at.x, at.x < to.x, to.y < at.y);

    push_if(&finder->later, node, DIR_DOWN, fresh & ~toward);
    push_if(&finder->later, node, DIR_LEFT, fresh & ~toward);
    push_if(&finder->later, node, DIR_RIGHT, fresh & ~toward);
    push_if(&finder->later, node, DIR_UP, fresh & ~toward);

    /* On top goes the step that stays nearer to the straight line between the ends. */
    Direction in_x = to.x < at.x ? DIR_LEFT : DIR_RIGHT, in_y = to.y < at.y ? DIR_UP : DIR_DOWN;
    int32_t drift = abs(to.x - at.x) * span.y - abs(to.y - at.y) * span.x;
    bool x_first = 2 * drift >= span.y - span.x;
    push_if(&finder->now, node, x_first ? in_y : in_x, fresh & toward);
    push_if(&finder->now, node, x_first ? in_x : in_y, fresh & toward);
}

/* Reaches every tile whose estimate is the current one. True as soon as that includes `to`. */
static bool drain(Pathfinder *finder, Tile to, Tile span)
{
    Stack *now = &finder->now, *later = &finder->later;
    while (now->count) {
        Node node = now->items[--now->count];
        Mark *mark = &finder->marks[index_of(finder, node_tile(node))];
        if (*mark >= finder->search)
            continue;
        *mark = (Mark)(finder->search | (node & MARK_STEP));
        if (tile_equal(node_tile(node), to))
            return true;

        if (now->count + DIR_COUNT > now->capacity)
            make_room(finder, now);
        if (later->count + DIR_COUNT > later->capacity)
            make_room(finder, later);
        expand(finder, node, to, span);
    }
    return false;
}

static void trace_back(const Pathfinder *finder, Tile to, size_t steps, Path *path)
{
    array_reserve(path, steps);
    path->count = steps;
    for (Tile at = to; steps--;) {
        Direction step = finder->marks[index_of(finder, at)] & MARK_STEP;
        path->items[steps] = (uint8_t)step;
        at = tile_step(at, DIR_UP - step); /* the opposite direction */
    }
}

void path_shun(Pathfinder *finder, Tile tile)
{
    finder->marks[index_of(finder, tile)] = finder->search; /* as if it were reached already */
}

static int32_t run_search(Pathfinder *finder, Tile from, Tile to, int32_t steps_max, Path *path)
{
    finder->now.count = finder->later.count = 0;
    array_push(&finder->now, (Node)(from.y * NODE_Y + from.x * NODE_X));

    Tile span = {abs(to.x - from.x), abs(to.y - from.y)};
    for (int32_t steps = span.x + span.y; steps <= steps_max && finder->now.count; steps += 2) {
        if (drain(finder, to, span)) {
            if (path)
                trace_back(finder, to, (size_t)steps, path);
            return steps;
        }
        Stack drained = finder->now;
        finder->now = finder->later;
        finder->later = drained;
    }
    return -1;
}

int32_t path_find(Pathfinder *finder, Tile from, Tile to, int32_t steps_max, Path *path)
{
    if (path)
        path->count = 0;
    int32_t steps =
        grid_connects(finder->grid, from, to) ? run_search(finder, from, to, steps_max, path) : -1;
    if (finder->search > UINT16_MAX - SEARCH_NUMBER_STEP)
        map_blank_marks(finder);
    else
        finder->search += SEARCH_NUMBER_STEP;
    return steps;
}
