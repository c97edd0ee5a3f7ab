/* Circuits drawn by lot. Each test's number is its seed. */
#include <string.h>

#include "game/circuit.h"
#include "game/puzzle.h"

enum { PARTS = 60, LEVERS = 6, SEEDS = 20, SIDE = 12, PLAYERS = 4 };

typedef struct {
    const char *kinds[PARTS];
    bool links[PARTS][PARTS]; /* from, to */
    char *objects[PARTS + 3];
} Drawing;

static int32_t below(Rng *rng, size_t count)
{
    return rng_between(rng, 0, (int32_t)count - 1);
}

static void write_part(Drawing *drawing, int32_t part, int32_t place, const char *more)
{
    char *text = mem_format("%s %d,%d %s alias=p%d links=", drawing->kinds[part], (part + 1) % SIDE,
                            (part + 1) / SIDE * 2, more, part);
    for (int32_t to = 0; to < PARTS; to++)
        if (drawing->links[part][to]) {
            char *longer = mem_format("%sp%d,", text, to);
            free(text);
            text = longer;
        }
    drawing->objects[place] = text;
}

static void open_drawing(const Drawing *drawing)
{
    puzzle_open(SIDE, SIDE, (const char *const *)drawing->objects);
}

static void free_drawing(Drawing *drawing)
{
    for (char **object = drawing->objects; *object; object++)
        free(*object);
}

static TerminalId id_of(int32_t part)
{
    char *alias = mem_format("p%d", part);
    TerminalId id = puzzle_find(alias);
    free(alias);
    return id;
}

/* Links run from lower numbers to higher, which the map lists in another order. */
static void draw_logic(Drawing *drawing, Rng *rng)
{
    static const char *const KINDS[] = {"and", "or", "xor", "not"};
    for (int32_t part = 0; part < PARTS; part++) {
        drawing->kinds[part] = part < LEVERS ? "lever" : KINDS[below(rng, COUNT_OF(KINDS))];
        for (int32_t left = part < LEVERS ? 0 : 1 + below(rng, 3); left; left--)
            drawing->links[below(rng, (size_t)part)][part] = true;
    }
    int32_t shift = below(rng, PARTS);
    for (int32_t part = 0; part < PARTS; part++)
        write_part(drawing, part, (part * 37 + shift) % PARTS, "");
}

static bool by_the_book(const Drawing *drawing, const bool *values, int32_t part)
{
    int32_t inputs = 0, on = 0;
    for (int32_t from = 0; from < part; from++) {
        inputs += drawing->links[from][part];
        on += drawing->links[from][part] && values[from];
    }
    switch (drawing->kinds[part][0]) {
    case 'a':
        return on == inputs;
    case 'o':
        return on > 0;
    case 'x':
        return on % 2 == 1;
    default:
        return on == 0;
    }
}

START_TEST(logic_without_loops_is_right_after_one_tick_and_never_flickers)
{
    Rng rng = rng_seeded((uint64_t)_i);
    Drawing drawing = {0};
    draw_logic(&drawing, &rng);
    open_drawing(&drawing);
    for (TerminalId id = 0; id < PARTS; id++)
        signals_watch(world, id);
    bool values[PARTS] = {0};
    for (int tick = 0; tick < 30; tick++) {
        for (int32_t part = 0; part < PARTS; part++) {
            values[part] = part < LEVERS ? below(&rng, 2) : by_the_book(&drawing, values, part);
            if (part < LEVERS)
                signals_send(world, NO_TERMINAL, id_of(part), values[part], NULL);
        }
        stage_run(TICK_MS);
        for (int32_t part = 0; part < PARTS; part++)
            ck_assert_int_eq(signals_is_on(world, id_of(part)), values[part]);
        int changes[PARTS] = {0};
        for (Signal signal; signals_take(world, &signal);)
            ck_assert_int_le(changes[signal.to] += signal.from == signal.to, 1);
        ck_assert_uint_eq(world->circuit->queued_count, 0);
    }
    free_drawing(&drawing);
}
END_TEST

static void draw_tangle(Drawing *drawing, Rng *rng)
{
    static const char *const KINDS[] = {"plate", "plate", "lever", "gate",   "gate",
                                        "bars",  "gate",  "trap",  "lamp",   "xor",
                                        "not",   "and",   "delay", "spawner"};
    for (int32_t part = 0; part < PARTS; part++)
        drawing->kinds[part] = KINDS[below(rng, COUNT_OF(KINDS))];
    for (int32_t left = 2 * PARTS; left; left--) {
        int32_t from = below(rng, PARTS), to = below(rng, PARTS);
        drawing->links[from][to] = from != to && strcmp(drawing->kinds[to], "plate") != 0;
    }
    for (int32_t part = 0; part < PARTS; part++)
        write_part(drawing, part, part,
                   strcmp(drawing->kinds[part], "spawner") == 0 ? "monster=arena:wolf" : "");
    drawing->objects[PARTS] = mem_copy_text("monster/arena:stroller 0,0,12,12 count=8");
    drawing->objects[PARTS + 1] = mem_copy_text("monster/arena:zealot 0,0,12,12 count=2");
}

static void act_by_lot(Player *player, Rng *rng)
{
    Entity *other = world_entity(world, (EntityId)below(rng, world->entities.count));
    int32_t choice = below(rng, 20);
    player->body.health = player->body.stats.health;
    if (choice == 0)
        do_walk_to(player, (Tile){below(rng, SIDE), below(rng, SIDE)});
    else if (choice == 1 && other)
        do_interact(player, other);
    else if (choice == 2)
        do_drop(player, in_bag("gold", 1));
    else if (choice > 14)
        do_step(player, (Direction)below(rng, DIR_COUNT));
}

static void check_terminal(const Terminal *terminal)
{
    const Wiring *wiring = &world->zone->wiring;
    uint32_t links_on = 0;
    for (TerminalId from = 0; from < wiring->count; from++)
        for (uint32_t i = 0; i < wiring->terminals[from].target_count; i++)
            links_on += wiring->terminals[from].targets[i] == circuit_id(world, terminal->def) &&
                        signals_is_on(world, from);
    bool is_gate = terminal->def->kind == TERMINAL_GATE;
    if (terminal->links_on != links_on || terminal->monsters_alive > terminal->def->count ||
        (is_gate && grid_is_open(world->grid, terminal->def->first) != terminal->state.is_on))
        ck_abort_msg("%s is amiss", terminal->def->alias);
}

/* Returns a digest of the world. */
static uint64_t check_world(void)
{
    uint64_t digest = 0;
    for (EntityId id = 1; id < world->entities.count; id++) {
        Entity *entity = world_entity(world, id);
        if (entity && !as_part(entity) && !grid_is_open(world->grid, entity->tile))
            ck_abort_msg("entity %u is in a gate", id);
        digest = digest * 31 + (entity ? tile_key(entity->tile) : 0);
    }
    for (TerminalId id = 0; id < world->zone->wiring.count; id++) {
        check_terminal(&world->circuit->terminals[id]);
        digest = digest * 31 + signals_is_on(world, id);
    }
    return digest;
}

static uint64_t play_tangle(uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    Drawing drawing = {0};
    draw_tangle(&drawing, &rng);
    open_drawing(&drawing);
    for (int i = 0; i < PLAYERS; i++)
        stage_enter(NULL);
    uint64_t digest = 0;
    for (int tick = 1; tick <= 400; tick++) {
        for (size_t i = 0; i < PLAYERS; i++)
            act_by_lot(puzzle_player(i), &rng);
        stage_run(TICK_MS);
        if (tick % 150 == 0)
            open_drawing(&drawing);
        digest = digest * 31 + check_world();
    }
    free_drawing(&drawing);
    return digest;
}

START_TEST(a_tangle_leaves_nothing_in_a_gate_and_plays_the_same_twice)
{
    uint64_t first = play_tangle((uint64_t)_i);
    stage_close();
    ck_assert_uint_eq(play_tangle((uint64_t)_i), first);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_loop_test(tests, logic_without_loops_is_right_after_one_tick_and_never_flickers, 0,
                        SEEDS);
    tcase_add_loop_test(tests, a_tangle_leaves_nothing_in_a_gate_and_plays_the_same_twice, 0,
                        SEEDS / 2);
}
