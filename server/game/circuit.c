#include "game/circuit.h"

#include "game/gates.h"

enum { WORD_BITS = 64 };

void circuit_queue(Circuit *circuit, const Terminal *terminal)
{
    uint64_t *word = &circuit->queued[terminal->def->rank / WORD_BITS];
    uint64_t bit = (uint64_t)1 << terminal->def->rank % WORD_BITS;
    circuit->queued_count += !(*word & bit);
    *word |= bit;
}

Terminal *circuit_take_queued(World *world, uint32_t least_rank)
{
    Circuit *circuit = world->circuit;
    const Wiring *wiring = &world->zone->wiring;
    uint64_t wanted = UINT64_MAX << least_rank % WORD_BITS;
    for (size_t i = least_rank / WORD_BITS; circuit->queued_count && i * WORD_BITS < wiring->count;
         i++, wanted = UINT64_MAX) {
        if (!(circuit->queued[i] & wanted))
            continue;
        size_t bit = (size_t)__builtin_ctzll(circuit->queued[i] & wanted);
        circuit->queued[i] &= ~((uint64_t)1 << bit);
        circuit->queued_count--;
        return &circuit->terminals[wiring->by_rank[i * WORD_BITS + bit]];
    }
    return NULL;
}

void circuit_wait(World *world, Terminal *terminal, int64_t due_ms)
{
    terminal->is_waiting = due_ms != NEVER;
    schedule_book(&world->circuit->timers, circuit_id(world, terminal->def), terminal, due_ms);
}

void circuit_show(World *world, Terminal *terminal, Pb__PartState look)
{
    terminal->state.look = look;
    for (EntityId id = terminal->first_body; id < terminal->first_body + terminal->body_count;
         id++) {
        Part *part = as_part(world->entities.items[id]);
        if (part->state != look)
            world_show_afresh(world, &part->body);
        part->state = look;
    }
}

Crowd circuit_catch(World *world, const Terminal *terminal, const Sectors *sectors)
{
    Circuit *circuit = world->circuit;
    circuit->caught.count = 0;
    Search search = sectors_search(sectors, terminal_area(terminal));
    for (Entity *entity; (entity = search_next(&search));)
        if (!as_part(entity) && !as_spot(entity))
            array_push(&circuit->caught, entity);
    return (Crowd){circuit->caught.items, circuit->caught.count};
}

void circuit_count_monsters(World *world)
{
    for (TerminalId id = 0; id < world->zone->wiring.count; id++)
        world->circuit->terminals[id].monsters_alive = 0;
    world->circuit->spawned_alive = 0;
    for (EntityId id = 1; id < world->entities.count; id++) {
        const Npc *npc = as_npc(world_find(world, id));
        if (npc)
            signals_note_monster(world, npc, NULL);
    }
}

void circuit_restart(World *world)
{
    Terminal *first = world->circuit->terminals, *end = first + world->zone->wiring.count;
    for (Terminal *terminal = first; terminal < end; terminal++)
        terminal->links_on = 0;
    for (Terminal *terminal = first; terminal < end; terminal++) {
        for (uint32_t i = 0; i < terminal->def->target_count; i++)
            first[terminal->def->targets[i]].links_on += terminal->state.is_on;
        if (terminal->def->kind == TERMINAL_GATE)
            gates_set_tiles(world, terminal->def, terminal->state.is_on);
        circuit_show(world, terminal, terminal->state.look);
        circuit_queue(world->circuit, terminal);
    }
}

/* A gate runs along its longer side or, if it is square, from wall to wall. */
static Direction facing_of(const Grid *grid, const TerminalDef *def)
{
    int32_t slant = (def->last.y - def->first.y) - (def->last.x - def->first.x);
    bool is_walled = !grid_is_open(grid, tile_step(def->first, DIR_UP)) &&
                     !grid_is_open(grid, tile_step(def->last, DIR_DOWN));
    return slant > 0 || (slant == 0 && is_walled) ? DIR_RIGHT : DIR_DOWN;
}

/* The world is new, so their ids are in a row. */
static void place_bodies(World *world, Terminal *terminal)
{
    const TerminalDef *def = terminal->def;
    terminal->first_body = (EntityId)world->entities.count;
    for (Tile tile = def->first; tile.y <= def->last.y; tile.y++)
        for (tile.x = def->first.x; tile.x <= def->last.x; tile.x++) {
            Part *part = mem_new(Part);
            part->body.kind = ENTITY_PART;
            part->body.health = part->body.stats.health = 1;
            part->body.facing = facing_of(world->zone->grid, def);
            part->terminal = def;
            world_enrol(world, &part->body);
            world_appear(world, &part->body, tile);
            terminal->body_count++;
            if (def->kind == TERMINAL_PLATE)
                table_put(&world->circuit->plates, tile_key(tile), terminal);
        }
}

void signals_create(World *world)
{
    const Wiring *wiring = &world->zone->wiring;
    if (!wiring->count)
        return;
    Circuit *circuit = world->circuit = mem_new(Circuit);
    circuit->terminals = mem_alloc(wiring->count, sizeof(Terminal));
    circuit->queued = mem_alloc(wiring->count / WORD_BITS + 1, sizeof(uint64_t));
    for (TerminalId id = 0; id < wiring->count; id++) {
        Terminal *terminal = &circuit->terminals[id];
        const TerminalDef *def = terminal->def = &wiring->terminals[id];
        terminal->state.is_on = terminal->state.is_set = def->starts_on;
        if (def->starts_on && def->kind != TERMINAL_TRAP)
            terminal->state.look = PB__PART_STATE__ON;
        if (terminal_is_seen(def))
            place_bodies(world, terminal);
        if (def->kind == TERMINAL_AREA)
            array_push(&circuit->areas, terminal);
        circuit->has_gates |= def->kind == TERMINAL_GATE;
    }
    circuit_count_monsters(world);
    circuit_restart(world);
}

void signals_destroy(World *world)
{
    Circuit *circuit = world->circuit;
    if (!circuit)
        return;
    for (TerminalId id = 0; id < world->zone->wiring.count; id++)
        array_free(&circuit->terminals[id].holders);
    free(circuit->terminals);
    free(circuit->queued);
    schedule_free(&circuit->timers);
    table_free(&circuit->plates);
    array_free(&circuit->areas);
    array_free(&circuit->watched);
    array_free(&circuit->caught);
    free(circuit);
}
