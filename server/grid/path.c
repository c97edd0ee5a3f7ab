/* The estimate of the steps from a tile to the goal is the greater of their distance on open ground
 * and the landmarks' bound. Each step changes it by exactly 1, so a step toward the goal leaves a
 * path's estimated length as it was, and any other adds 2. So A*'s queue is just two stacks, `now`
 * and `later`. Taking the newest first runs straight at the goal wherever the estimate is right. */
#include "grid/path.h"

#include <stddef.h>
#include <sys/mman.h>

#include "base/numbers.h"
#include "grid/landmarks.h"

/* A tile's mark is the number of the last search to reach it, plus the step that did. */
typedef uint16_t Mark;
enum { MARK_STEP = DIR_COUNT - 1, SEARCH_NUMBER_STEP = DIR_COUNT };

/* A step that may be taken: its direction, the tile that it reaches, and the number of a bearing.
 * Not a uint64_t, or the compiler must fear that storing one changes a stack's count. */
typedef unsigned long long Node;
enum { NODE_X = 1 << 2, NODE_Y = NODE_X * GRID_SIDE_MAX, NODE_BEARING = NODE_Y * GRID_SIDE_MAX };
typedef ARRAY(Node) Stack;

/* Kept for each tile reached, if the grid has landmarks. */
typedef struct {
    Distances distances;
    int32_t walked;
} Bearing;

typedef struct {
    Tile to, span;
    Distances goal;
    int32_t steps; /* No path is shorter. */
} Journey;

struct Pathfinder {
    const Grid *grid;
    const uint8_t *cells;
    const Landmarks *landmarks;
    ptrdiff_t width;
    /* Mapped rather than allocated, so that only searched pages take memory. A spare row at each
     * end lets any tile's neighbours be read without a test. */
    Mark *mapping, *marks;
    size_t mapping_size;
    Mark search; /* The next search's number. No mark of an earlier one is as high. */
    Journey journey;
    Stack now, later;
    ARRAY(Bearing) bearings;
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
    finder->landmarks = grid_landmarks(grid);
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
    array_free(&finder->bearings);
    free(finder);
}

static Tile node_tile(Node node)
{
    return (Tile){(int32_t)(node % NODE_Y / NODE_X), (int32_t)(node % NODE_BEARING / NODE_Y)};
}

static ptrdiff_t index_of(const Pathfinder *finder, Tile tile)
{
    return tile.y * finder->width + tile.x;
}

static Bearing *bearing_of(const Pathfinder *finder, Node node)
{
    return &finder->bearings.items[node / NODE_BEARING];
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

static inline void leave_room_for_steps(Pathfinder *finder)
{
    if (finder->now.count + DIR_COUNT >= finder->now.capacity)
        make_room(finder, &finder->now);
    if (finder->later.count + DIR_COUNT >= finder->later.capacity)
        make_room(finder, &finder->later);
}

/* Writes the step either way, and counts it only if wanted: walls defeat the branch predictor. */
static void push_if(Stack *stack, Node from, Direction direction, unsigned wanted)
{
    static const int32_t MOVES[DIR_COUNT] = {
        [DIR_DOWN] = NODE_Y, [DIR_LEFT] = -NODE_X, [DIR_RIGHT] = NODE_X, [DIR_UP] = -NODE_Y};
    stack->items[stack->count] = (from & ~(Node)MARK_STEP) + (Node)MOVES[direction] + direction;
    stack->count += wanted >> direction & 1;
}

/* Gives the node the bearing of the tile that it reaches, in place of that of the tile that it
 * leaves. False, with no change, if the landmarks show that the step leads away from the goal. */
static bool take_bearing(Pathfinder *finder, Node *node, size_t index)
{
    array_reserve(&finder->bearings, finder->bearings.count + 1);
    Bearing bearing = *bearing_of(finder, *node);
    bearing.walked++;
    distances_step(&bearing.distances, landmarks_phases(finder->landmarks, index));
    if (bearing.walked + distances_bound(&bearing.distances, &finder->journey.goal) >
        finder->journey.steps)
        return false;
    *node = *node % NODE_BEARING + NODE_BEARING * finder->bearings.count;
    finder->bearings.items[finder->bearings.count++] = bearing;
    return true;
}

/* Queues the steps from a tile to its unreached neighbours. */
static inline __attribute__((always_inline)) void expand(Pathfinder *finder, Node node)
{
    Tile at = node_tile(node), to = finder->journey.to, span = finder->journey.span;
    const Mark *mark = &finder->marks[index_of(finder, at)], search = finder->search;
    unsigned fresh = finder->cells[index_of(finder, at)] / CELL_EXIT &
                     directions_of(mark[finder->width] < search, mark[-1] < search,
                                   mark[1] < search, mark[-finder->width] < search);
    unsigned nearer = directions_of(at.y < to.y, to.x < at.x, at.x < to.x, to.y < at.y);

    /* Where the landmarks already allow for a detour, any step may be the right one. */
    bool detours = finder->landmarks &&
                   bearing_of(finder, node)->walked + tile_distance(at, to) < finder->journey.steps;
    Stack *others = detours ? &finder->now : &finder->later;
    push_if(others, node, DIR_DOWN, fresh & ~nearer);
    push_if(others, node, DIR_LEFT, fresh & ~nearer);
    push_if(others, node, DIR_RIGHT, fresh & ~nearer);
    push_if(others, node, DIR_UP, fresh & ~nearer);

    /* On top goes the step that stays nearer to the straight line between the ends. */
    Direction in_x = to.x < at.x ? DIR_LEFT : DIR_RIGHT, in_y = to.y < at.y ? DIR_UP : DIR_DOWN;
    int32_t drift = abs(to.x - at.x) * span.y - abs(to.y - at.y) * span.x;
    bool x_first = 2 * drift >= span.y - span.x;
    push_if(&finder->now, node, x_first ? in_y : in_x, fresh & nearer);
    push_if(&finder->now, node, x_first ? in_x : in_y, fresh & nearer);
}

/* Reaches every tile whose estimate is the current one. True as soon as that includes the goal. */
static bool drain(Pathfinder *finder)
{
    Stack *now = &finder->now, *later = &finder->later;
    while (now->count) {
        Node node = now->items[--now->count];
        Tile at = node_tile(node);
        ptrdiff_t index = index_of(finder, at);
        if (finder->marks[index] >= finder->search)
            continue;
        leave_room_for_steps(finder);
        if (finder->landmarks && !take_bearing(finder, &node, (size_t)index)) {
            later->items[later->count++] = node;
            continue;
        }
        finder->marks[index] = (Mark)(finder->search | (node & MARK_STEP));
        if (tile_equal(at, finder->journey.to))
            return true;
        if (!(finder->cells[index] & CELL_GATE) || grid_is_open(finder->grid, at))
            expand(finder, node);
    }
    return false;
}

static void trace_back(const Pathfinder *finder, Tile to, size_t steps, Path *path)
{
    array_reserve(path, steps);
    path->count = steps;
    const Strides strides = strides_in((int32_t)finder->width);
    uint8_t *items = path->items;
    for (const Mark *mark = &finder->marks[index_of(finder, to)]; steps--;) {
        Direction step = *mark & MARK_STEP;
        items[steps] = (uint8_t)step;
        mark -= strides.of[step];
    }
}

void path_shun(Pathfinder *finder, Tile tile)
{
    finder->marks[index_of(finder, tile)] = finder->search; /* as if it were reached already */
}

static void set_out(Pathfinder *finder, Tile from, Tile to)
{
    finder->now.count = finder->later.count = finder->bearings.count = 0;
    Journey *journey = &finder->journey;
    journey->to = to;
    journey->span = (Tile){abs(to.x - from.x), abs(to.y - from.y)};
    journey->steps = tile_distance(from, to);
    if (finder->landmarks) {
        Distances start = landmarks_distances(finder->landmarks, (size_t)index_of(finder, from));
        journey->goal = landmarks_distances(finder->landmarks, (size_t)index_of(finder, to));
        journey->steps = max32(journey->steps, distances_bound(&start, &journey->goal));
        array_push(&finder->bearings, (Bearing){.distances = start});
    }
    path_shun(finder, from);
    leave_room_for_steps(finder);
    expand(finder, (Node)from.y * NODE_Y + (Node)from.x * NODE_X);
}

static int32_t run_search(Pathfinder *finder, Tile from, Tile to, int32_t steps_max, Path *path)
{
    set_out(finder, from, to);
    for (Journey *journey = &finder->journey; journey->steps <= steps_max; journey->steps += 2) {
        if (tile_equal(from, to) || drain(finder)) {
            if (path)
                trace_back(finder, to, (size_t)journey->steps, path);
            return journey->steps;
        }
        if (!finder->later.count)
            break;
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
