#include "game/parts.h"

#include "content/area.h"
#include "game/ai.h"
#include "game/combat.h"
#include "game/gates.h"

enum { SPAWNED_MAX = 1000, STRIKE_MS = 300 };

#define LOOK(NAME) PB__PART_STATE__##NAME

static bool shown(World *world, Terminal *terminal, bool is_on)
{
    if (is_on != (terminal->state.look == LOOK(ON)))
        circuit_show(world, terminal, is_on ? LOOK(ON) : LOOK(OFF));
    return is_on;
}

static bool is_occupied(const World *world, const Terminal *terminal)
{
    Search search = sectors_search(&world->players, terminal_area(terminal));
    for (const Entity *player; (player = search_next(&search));)
        if (player->health)
            return true;
    return false;
}

static bool sensor(World *world, Terminal *terminal)
{
    bool was_crossed = terminal->state.is_set, is_pressed = is_occupied(world, terminal);
    terminal->state.is_set = false;
    if (was_crossed && !is_pressed)
        circuit_queue(world->circuit, terminal); /* to let go in the next tick */
    return shown(world, terminal, is_pressed || was_crossed || terminal->holders.count);
}

static bool lever(World *world, Terminal *terminal)
{
    if (terminal->has_waited || terminal_is_newly_fed(terminal))
        terminal->state.is_set = terminal->def->starts_on;
    return shown(world, terminal, terminal->state.is_set);
}

static void clear_gate(World *world, const Terminal *terminal, const Sectors *sectors)
{
    Crowd caught = circuit_catch(world, terminal, sectors);
    for (size_t i = 0; i < caught.count; i++)
        gates_push_off(world, caught.members[i]);
}

static bool gate(World *world, Terminal *terminal)
{
    bool is_open = terminal_is_driven(terminal);
    if (is_open == terminal->state.is_on)
        return is_open;
    gates_set_tiles(world, terminal->def, is_open);
    if (!is_open) {
        clear_gate(world, terminal, &world->players);
        clear_gate(world, terminal, &world->others);
    }
    return shown(world, terminal, is_open);
}

static void spawn(World *world, Terminal *terminal)
{
    const TerminalDef *def = terminal->def;
    Placement placement = {def->monster, .terminal = def};
    AreaWalk walk = {def->first, def->last, (uint32_t)def->count, 0};
    while (terminal->monsters_alive < def->count && world->circuit->spawned_alive < SPAWNED_MAX) {
        area_next(&walk, &placement.home);
        ai_summon(world, placement);
    }
    terminal->state.has_spawned = true;
}

/* What it is asked for while it rests, or while the zone is full, it makes afterwards. */
static bool spawner(World *world, Terminal *terminal)
{
    TerminalState *state = &terminal->state;
    state->is_set |= terminal_is_newly_fed(terminal);
    if (state->is_set && !terminal->is_waiting) {
        if (!world->paused)
            spawn(world, terminal);
        state->is_set = terminal->monsters_alive < terminal->def->count;
        circuit_wait(world, terminal, world->now_ms + terminal->def->delay_ms);
    }
    bool has_monsters = shown(world, terminal, terminal->monsters_alive > 0);
    return state->has_spawned && !state->is_set && !has_monsters;
}

static void strike(World *world, const Terminal *terminal)
{
    const TerminalDef *def = terminal->def;
    Crowd caught = circuit_catch(world, terminal, &world->players);
    for (size_t i = 0; i < caught.count; i++) {
        Entity *victim = caught.members[i];
        int32_t place = (victim->tile.y - def->first.y) * (def->last.x - def->first.x + 1) +
                        victim->tile.x - def->first.x;
        Entity *underfoot = world->entities.items[terminal->first_body + (EntityId)place];
        if (victim->health && !as_player(victim)->destination.zone)
            combat_strike(world, underfoot, def->part->skill, def->part->damage, victim);
    }
}

static void turn_trap(World *world, Terminal *terminal, Pb__PartState look, int32_t for_ms)
{
    circuit_show(world, terminal, look);
    circuit_wait(world, terminal, world->now_ms + for_ms);
}

/* It warns, strikes and rests. Once it has warned, it strikes whatever its signals do. */
static bool trap(World *world, Terminal *terminal)
{
    bool is_armed = terminal_is_driven(terminal);
    if (terminal->is_waiting)
        return is_armed;
    if (terminal->state.look == LOOK(WARNING)) {
        if (!world->paused)
            strike(world, terminal);
        turn_trap(world, terminal, LOOK(ON), STRIKE_MS);
    } else if (terminal->state.look == LOOK(ON)) {
        turn_trap(world, terminal, LOOK(OFF), terminal->def->delay_ms);
    } else if (is_armed) {
        turn_trap(world, terminal, LOOK(WARNING), terminal->def->part->warning_ms);
    }
    return is_armed;
}

static bool lamp(World *world, Terminal *terminal)
{
    return shown(world, terminal, terminal_is_driven(terminal));
}

static bool logic(World *world, Terminal *terminal)
{
    (void)world;
    uint32_t inputs = terminal_inputs_on(terminal);
    switch (terminal->def->kind) {
    case TERMINAL_AND:
        return inputs && inputs >= terminal->def->source_count;
    case TERMINAL_OR:
        return inputs > 0;
    case TERMINAL_XOR:
        return inputs % 2 == 1;
    default:
        return inputs == 0;
    }
}

/* It has one timer, so a change that is soon undone still gets through, stretched to the delay. */
static bool delay(World *world, Terminal *terminal)
{
    bool is_on = terminal->state.is_on != terminal->has_waited;
    if (!terminal->is_waiting && is_on != (terminal_inputs_on(terminal) > 0))
        circuit_wait(world, terminal, world->now_ms + terminal->def->delay_ms);
    return is_on;
}

static bool monsters(World *world, Terminal *terminal)
{
    (void)world;
    return !terminal->monsters_alive || terminal->holders.count;
}

static bool host(World *world, Terminal *terminal)
{
    (void)world;
    return terminal->is_waiting || terminal->holders.count;
}

bool parts_act(World *world, Terminal *terminal)
{
    static bool (*const KINDS[TERMINAL_KIND_COUNT])(World *, Terminal *) = {
        [TERMINAL_PLATE] = sensor,     [TERMINAL_LEVER] = lever, [TERMINAL_GATE] = gate,
        [TERMINAL_SPAWNER] = spawner,  [TERMINAL_TRAP] = trap,   [TERMINAL_LAMP] = lamp,
        [TERMINAL_AND] = logic,        [TERMINAL_OR] = logic,    [TERMINAL_XOR] = logic,
        [TERMINAL_NOT] = logic,        [TERMINAL_DELAY] = delay, [TERMINAL_AREA] = sensor,
        [TERMINAL_MONSTER] = monsters, [TERMINAL_NPC] = host,    [TERMINAL_STATION] = host,
    };
    return KINDS[terminal->def->kind](world, terminal);
}
