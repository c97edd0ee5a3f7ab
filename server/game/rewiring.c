#include "game/rewiring.h"

#include "game/circuit.h"

static uint64_t place_of(const TerminalDef *def)
{
    return (uint64_t)def->kind << 32 | tile_key(def->first);
}

/* Several may share a place, as logic in the margin does. They are then matched in order. */
typedef struct {
    Table firsts;
    const TerminalDef **next; /* by id: another in the same place */
} Places;

static Places list_places(const Wiring *wiring, const Wiring *old)
{
    Places places = {.next = mem_alloc(wiring->count, sizeof(TerminalDef *))};
    for (TerminalId id = wiring->count; id--;) {
        const TerminalDef *def = &wiring->terminals[id];
        if (def->alias && wiring_find(old, def->alias) != NO_TERMINAL)
            continue;
        places.next[id] = table_get(&places.firsts, place_of(def));
        table_put(&places.firsts, place_of(def), (void *)def);
    }
    return places;
}

static const TerminalDef *find_successor(const Wiring *wiring, Places *places,
                                         const TerminalDef *old)
{
    TerminalId id = old->alias ? wiring_find(wiring, old->alias) : NO_TERMINAL;
    if (id != NO_TERMINAL)
        return wiring->terminals[id].kind == old->kind ? &wiring->terminals[id] : NULL;
    const TerminalDef *def = table_get(&places->firsts, place_of(old));
    const TerminalDef *next = def ? places->next[def - wiring->terminals] : NULL;
    if (next)
        table_put(&places->firsts, place_of(old), (void *)next);
    else if (def)
        table_remove(&places->firsts, place_of(old));
    return def;
}

static void carry(const World *old, World *world, const TerminalDef **successors, TerminalId id)
{
    const Terminal *before = &old->circuit->terminals[id];
    Terminal *terminal = circuit_terminal(world, successors[id]);
    terminal->state = before->state;
    /* The new map's delay counts, if it is the shorter. A pulse and a warning are short anyway. */
    int64_t due_ms = schedule_booked_ms(&old->circuit->timers, id);
    if (due_ms != NEVER && terminal->def->delay_ms && terminal->def->kind != TERMINAL_TRAP)
        due_ms = min64(due_ms, world->now_ms + terminal->def->delay_ms);
    circuit_wait(world, terminal, due_ms);
    for (size_t i = 0; i < before->holders.count; i++) {
        TerminalId holder = before->holders.items[i];
        if (holder == NO_TERMINAL)
            array_push(&terminal->holders, holder);
        else if (successors[holder])
            array_push(&terminal->holders, circuit_id(world, successors[holder]));
    }
}

const TerminalDef **rewiring_begin(const World *old, World *world)
{
    const Wiring *before = &old->zone->wiring, *wiring = &world->zone->wiring;
    const TerminalDef **successors = mem_alloc(before->count, sizeof(TerminalDef *));
    if (!old->circuit || !world->circuit)
        return successors;
    Places places = list_places(wiring, before);
    for (TerminalId id = 0; id < before->count; id++)
        successors[id] = find_successor(wiring, &places, &before->terminals[id]);
    for (TerminalId id = 0; id < before->count; id++)
        if (successors[id])
            carry(old, world, successors, id);
    table_free(&places.firsts);
    free(places.next);
    circuit_restart(world);
    return successors;
}

void rewiring_finish(const World *old, World *world, const TerminalDef **successors,
                     Entity *const *entities)
{
    if (world->circuit)
        circuit_count_monsters(world);
    for (TerminalId id = 0; world->circuit && id < old->zone->wiring.count; id++) {
        const Entity *player = world_follow(old, old->circuit->terminals[id].player);
        if (player && successors[id])
            circuit_terminal(world, successors[id])->player = entity_ref(entities[player->id]);
    }
    free(successors);
}
