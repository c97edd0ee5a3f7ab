#include "game/signals.h"

#include "game/gates.h"
#include "game/parts.h"

enum { PULL_MS = 400, PULSE_MS = 1000 };

static EntityRef ref_of(const Player *player)
{
    return player ? entity_ref(&player->body) : (EntityRef){0};
}

static void stir(World *world, Terminal *terminal, EntityRef player)
{
    terminal->player = player;
    circuit_queue(world->circuit, terminal);
}

static void report(World *world, Signal signal)
{
    if (world->circuit->terminals[signal.to].is_watched)
        array_push(&world->circuit->watched, signal);
}

static void tell_targets(World *world, const Terminal *sender)
{
    TerminalId id = circuit_id(world, sender->def);
    Signal signal = {id, id, sender->state.is_on, sender->player};
    report(world, signal);
    for (uint32_t i = 0; i < sender->def->target_count; i++) {
        signal.to = sender->def->targets[i];
        Terminal *target = &world->circuit->terminals[signal.to];
        target->links_on = signal.is_on ? target->links_on + 1 : target->links_on - 1;
        stir(world, target, signal.player);
        report(world, signal);
    }
}

static void take_turn(World *world, Terminal *terminal)
{
    bool is_on = parts_act(world, terminal);
    terminal->state.was_fed = terminal_inputs_on(terminal) > 0;
    terminal->has_waited = false;
    if (is_on != terminal->state.is_on) {
        terminal->state.is_on = is_on;
        tell_targets(world, terminal);
    }
}

void signals_tick(World *world)
{
    Circuit *circuit = world->circuit;
    if (!circuit)
        return;
    for (Terminal *terminal; (terminal = schedule_take_due(&circuit->timers, world->now_ms));) {
        terminal->is_waiting = false;
        terminal->has_waited = true;
        circuit_queue(circuit, terminal);
    }
    for (Terminal *terminal = circuit_take_queued(world, 0); terminal;
         terminal = circuit_take_queued(world, terminal->def->rank + 1))
        take_turn(world, terminal);
    if (circuit->may_have_shut_in)
        gates_tell_shut_in(world);
    circuit->may_have_shut_in = false;
}

bool signals_is_on(const World *world, TerminalId id)
{
    return world->circuit->terminals[id].state.is_on;
}

static void put_lever(World *world, Terminal *lever, bool is_on)
{
    lever->state.is_set = is_on;
    bool springs_back = lever->def->delay_ms && is_on != lever->def->starts_on;
    circuit_wait(world, lever, springs_back ? world->now_ms + lever->def->delay_ms : NEVER);
}

static void hold(Terminal *terminal, TerminalId holder, bool is_on)
{
    size_t place = 0;
    while (place < terminal->holders.count && terminal->holders.items[place] != holder)
        place++;
    if (is_on && place == terminal->holders.count)
        array_push(&terminal->holders, holder);
    else if (!is_on && place < terminal->holders.count)
        terminal->holders.items[place] = terminal->holders.items[--terminal->holders.count];
}

void signals_send(World *world, TerminalId from, TerminalId to, bool is_on, const Player *player)
{
    Terminal *target = &world->circuit->terminals[to];
    if (target->def->kind == TERMINAL_LEVER)
        put_lever(world, target, is_on);
    else
        hold(target, from, is_on);
    stir(world, target, ref_of(player));
    if (from != to)
        report(world, (Signal){from, to, is_on, target->player});
}

void signals_watch(World *world, TerminalId id)
{
    world->circuit->terminals[id].is_watched = true;
}

bool signals_take(World *world, Signal *signal)
{
    Circuit *circuit = world->circuit;
    if (!circuit || !circuit->watched.count)
        return false;
    *signal = circuit->watched.items[circuit->watched_taken++];
    if (circuit->watched_taken == circuit->watched.count)
        circuit->watched.count = circuit->watched_taken = 0;
    return true;
}

TerminalId signals_terminal_of(const World *world, Entity *entity)
{
    const TerminalDef *def = as_part(entity)   ? as_part(entity)->terminal
                             : as_spot(entity) ? as_spot(entity)->terminal
                             : as_npc(entity)  ? as_npc(entity)->placement->terminal
                                               : NULL;
    return def ? circuit_id(world, def) : NO_TERMINAL;
}

static void sense(World *world, Terminal *sensor, const Entity *player)
{
    bool is_inside =
        player->present && player->health && area_holds(terminal_area(sensor), player->tile);
    if (is_inside && sensor->state.is_on)
        return;
    /* So that one who crosses it between two ticks still sets it off. */
    sensor->state.is_set |= is_inside;
    stir(world, sensor, entity_ref(player));
}

void signals_note_player(World *world, const Entity *player, Tile tile)
{
    Circuit *circuit = world->circuit;
    if (!circuit)
        return;
    Terminal *plate = table_get(&circuit->plates, tile_key(tile));
    if (plate)
        sense(world, plate, player);
    for (size_t i = 0; i < circuit->areas.count; i++)
        if (area_holds(terminal_area(circuit->areas.items[i]), tile))
            sense(world, circuit->areas.items[i], player);
}

void signals_note_monster(World *world, const Npc *monster, const Player *killer)
{
    if (!world->circuit || !monster->placement->terminal)
        return;
    Terminal *terminal = circuit_terminal(world, monster->placement->terminal);
    int32_t change = monster->body.health ? 1 : -1;
    terminal->monsters_alive += change;
    if (terminal->def->kind == TERMINAL_SPAWNER)
        world->circuit->spawned_alive += change;
    stir(world, terminal, killer ? ref_of(killer) : terminal->player);
}

bool signals_note_use(World *world, Entity *host, const Player *player)
{
    TerminalId id = signals_terminal_of(world, host);
    Terminal *terminal = id == NO_TERMINAL ? NULL : &world->circuit->terminals[id];
    if (!terminal || terminal->def->kind < TERMINAL_NPC)
        return false;
    circuit_wait(world, terminal, world->now_ms + PULSE_MS);
    stir(world, terminal, ref_of(player));
    return terminal->def->target_count > 0;
}

Result signals_pull(World *world, const Part *lever, const Player *player)
{
    Terminal *terminal = circuit_terminal(world, lever->terminal);
    if (world->now_ms < terminal->state.ready_ms)
        return refuse(REASON(NOT_READY), terminal->state.ready_ms - world->now_ms);
    terminal->state.ready_ms = world->now_ms + PULL_MS;
    put_lever(world, terminal, !terminal->state.is_set);
    stir(world, terminal, ref_of(player));
    return ok();
}
