/* gates.h: the state of a grid's gates, and the rooms that they join. Private to grid/.
 * It knows only the gates and the rooms beside them, so no cost here grows with the map's size.
 * A gate is named by its room. */
#pragma once

#include <stddef.h>

#include "grid/grid.h"

typedef struct Gates Gates;

/* A gate, and a room beside it or the gate again. */
typedef struct {
    uint32_t gate, room;
} Doorway;

/* All start open. Until one is set, nothing below writes to them. */
Gates *gates_create(const Doorway *doorways, size_t count);
Gates *gates_copy(const Gates *gates);
void gates_destroy(Gates *gates);

unsigned gates_flags(const Gates *gates, uint32_t gate);
void gates_set(Gates *gates, uint32_t gate, unsigned flags);
/* The lowest room that open gates join to this one. The first call after any number of gates have
 * opened or shut goes through all the doorways. */
uint32_t gates_region(Gates *gates, uint32_t room);
