/* gates.h: opening and shutting gates, so that nobody is left in one, or behind one for good. */
#pragma once

#include "game/world.h"

void gates_set_tiles(World *world, const TerminalDef *gate, bool is_open);
/* The tile itself, unless it is a shut gate. Then the nearest way off, backwards if that is as
 * near, so that a shutting gate helps nobody through. */
Tile gates_way_off(const World *world, Tile tile, Direction facing);
/* Likewise, off any gate. */
Tile gates_beside(const World *world, Tile tile);
/* Moves one that a gate has shut on. */
void gates_push_off(World *world, Entity *entity);

/* When a player comes or goes, or a gate shuts soon after one has gone, those who are shut in are
 * told the way out at the end of the tick. */
void gates_note_arrival(World *world);
void gates_note_departure(World *world);
void gates_tell_shut_in(World *world);
/* Takes a player whom gates keep from the default spawn and every portal to that spawn. */
Result gates_let_out(World *world, Player *player);
