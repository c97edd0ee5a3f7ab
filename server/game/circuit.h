/* circuit.h: the state of a world's terminals. Private to the rules that signals.h stands for. */
#pragma once

#include "base/table.h"
#include "game/signals.h"

/* What a reload carries over. */
typedef struct {
    bool is_on;   /* what it has told its targets */
    bool was_fed; /* when it last had a turn */
    /* A lever has been pulled, a plate stepped on, or a spawner asked. */
    bool is_set;
    bool has_spawned;
    Pb__PartState look;
    int64_t ready_ms; /* of a lever */
} TerminalState;

typedef struct {
    const TerminalDef *def;
    TerminalState state;
    bool is_watched;
    bool is_waiting, has_waited; /* for its timer */
    uint32_t links_on;           /* of those into it */
    int32_t monsters_alive;
    EntityRef player;    /* behind its latest news */
    EntityId first_body; /* Each of its tiles has one, in rows. */
    uint32_t body_count;
    ARRAY(TerminalId) holders; /* by signals_send */
} Terminal;

typedef struct Circuit {
    Terminal *terminals;
    uint64_t *queued; /* a bit for each rank */
    size_t queued_count;
    Schedule timers;
    Table plates; /* by tile_key */
    ARRAY(Terminal *) areas;
    ARRAY(Signal) watched;
    size_t watched_taken;
    int32_t spawned_alive;
    bool has_gates, may_have_shut_in;
    int64_t wary_until_ms;  /* of gates that shut behind one who has gone */
    ARRAY(Entity *) caught; /* for circuit_catch */
} Circuit;

static inline TerminalId circuit_id(const World *world, const TerminalDef *def)
{
    return (TerminalId)(def - world->zone->wiring.terminals);
}

static inline Terminal *circuit_terminal(const World *world, const TerminalDef *def)
{
    return &world->circuit->terminals[circuit_id(world, def)];
}

static inline Area terminal_area(const Terminal *terminal)
{
    return (Area){terminal->def->first, terminal->def->last};
}

static inline uint32_t terminal_inputs_on(const Terminal *terminal)
{
    return terminal->links_on + (uint32_t)terminal->holders.count;
}

/* What a gate, a trap or a lamp should be. */
static inline bool terminal_is_driven(const Terminal *terminal)
{
    return (terminal_inputs_on(terminal) > 0) != terminal->def->starts_on;
}

/* Whether a signal has come on since its last turn, when none was. */
static inline bool terminal_is_newly_fed(const Terminal *terminal)
{
    return terminal_inputs_on(terminal) && !terminal->state.was_fed;
}

/* Gives it a turn: in this tick, unless the sweep has passed its rank. */
void circuit_queue(Circuit *circuit, const Terminal *terminal);
/* Takes the queued one of lowest rank, from that rank on; or NULL. */
Terminal *circuit_take_queued(World *world, uint32_t least_rank);
/* Gives it a turn then, with `has_waited` set. NEVER cancels that. */
void circuit_wait(World *world, Terminal *terminal, int64_t due_ms);
/* Changes how players see it. */
void circuit_show(World *world, Terminal *terminal, Pb__PartState look);
/* Those on its tiles who are not fixed there. It lasts until the next call. */
Crowd circuit_catch(World *world, const Terminal *terminal, const Sectors *sectors);

/* Makes gates, looks and counts agree with the terminals' states, and queues them all. */
void circuit_restart(World *world);
void circuit_count_monsters(World *world);
