/* signals.h: runs a world's wiring. docs/signals.md says what each kind of terminal does.
 * Each terminal is on or off, and tells its targets when that changes. A tick visits only those
 * that have news, in the order of their ranks and each at most once. So a signal crosses any chain
 * within a tick, and goes round a loop once a tick.
 * A world whose zone has no terminals pays for none of this. */
#pragma once

#include "game/world.h"

typedef struct {
    /* They are the same when a terminal has itself changed. `from` is NO_TERMINAL if signals_send
     * was given that. */
    TerminalId from, to;
    bool is_on;
    EntityRef player; /* who set it off, however many parts ago; zeroed for nobody */
} Signal;

/* For scripts. wiring_find(&world->zone->wiring, alias) gives a TerminalId. */

bool signals_is_on(const World *world, TerminalId id);
/* Holds `to` on, as one more link from `from` would, until the same sender lets go. A lever is
 * simply put that way. It takes effect in the next signals_tick. `player` may be NULL. */
void signals_send(World *world, TerminalId from, TerminalId to, bool is_on, const Player *player);
/* From now on, each change of that terminal and each signal that it receives waits to be taken. */
void signals_watch(World *world, TerminalId id);
/* The oldest that waits; false if none does. Whoever watches takes them all, every tick. */
bool signals_take(World *world, Signal *signal);
/* That of a part, or of the map's object that placed an NPC or a station; or NO_TERMINAL. */
TerminalId signals_terminal_of(const World *world, Entity *entity);

/* For the rules. */

/* Call it once the map's NPCs and spots are placed. */
void signals_create(World *world);
void signals_destroy(World *world);
void signals_tick(World *world);

/* A player has come to that tile or left it, or has died there. */
void signals_note_player(World *world, const Entity *player, Tile tile);
/* A monster has died, or has come back. `killer` may be NULL. */
void signals_note_monster(World *world, const Npc *monster, const Player *killer);
/* The player has spoken to an NPC or used a station. Returns whether that sent a signal. */
bool signals_note_use(World *world, Entity *host, const Player *player);
Result signals_pull(World *world, const Part *lever, const Player *player);
