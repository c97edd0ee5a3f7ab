#include "grid/gates.h"

#include "base/memory.h"
#include "grid/sets.h"

struct Gates {
    uint32_t *rooms; /* those of any doorway, in order; the rest go by their places in this */
    size_t room_count;
    Doorway *doorways;
    size_t doorway_count;
    uint8_t *flags;
    uint32_t *roots;
    bool roots_are_stale;
};

static int compare_rooms(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

/* NULL for a room that no gate touches. */
static const uint32_t *find_room(const Gates *gates, uint32_t room)
{
    return bsearch(&room, gates->rooms, gates->room_count, sizeof room, compare_rooms);
}

static uint32_t place_of(const Gates *gates, uint32_t room)
{
    return (uint32_t)(find_room(gates, room) - gates->rooms);
}

static void list_rooms(Gates *gates, const Doorway *doorways, size_t count)
{
    uint32_t *rooms = gates->rooms = mem_alloc(2 * count, sizeof *rooms);
    for (size_t i = 0; i < count; i++) {
        rooms[2 * i] = doorways[i].gate;
        rooms[2 * i + 1] = doorways[i].room;
    }
    qsort(rooms, 2 * count, sizeof *rooms, compare_rooms);
    for (size_t i = 0; i < 2 * count; i++)
        if (i == 0 || rooms[i] != rooms[i - 1])
            rooms[gates->room_count++] = rooms[i];
}

static void join_rooms(Gates *gates)
{
    sets_separate(gates->roots, gates->room_count);
    for (size_t i = 0; i < gates->doorway_count; i++) {
        Doorway doorway = gates->doorways[i];
        if (!((gates->flags[doorway.gate] | gates->flags[doorway.room]) & CELL_BLOCKED))
            sets_unite(gates->roots, doorway.gate, doorway.room);
    }
    for (size_t place = 0; place < gates->room_count; place++)
        gates->roots[place] = gates->roots[gates->roots[place]];
    gates->roots_are_stale = false;
}

Gates *gates_create(const Doorway *doorways, size_t count)
{
    Gates *gates = mem_new(Gates);
    list_rooms(gates, doorways, count);
    gates->doorway_count = count;
    gates->doorways = mem_alloc(count, sizeof *doorways);
    for (size_t i = 0; i < count; i++)
        gates->doorways[i] =
            (Doorway){place_of(gates, doorways[i].gate), place_of(gates, doorways[i].room)};
    gates->flags = mem_alloc(gates->room_count, sizeof *gates->flags);
    gates->roots = mem_alloc(gates->room_count, sizeof *gates->roots);
    join_rooms(gates);
    return gates;
}

Gates *gates_copy(const Gates *gates)
{
    Gates *copy = mem_copy(gates, sizeof *gates);
    copy->rooms = mem_copy(gates->rooms, gates->room_count * sizeof *gates->rooms);
    copy->doorways = mem_copy(gates->doorways, gates->doorway_count * sizeof *gates->doorways);
    copy->flags = mem_copy(gates->flags, gates->room_count * sizeof *gates->flags);
    copy->roots = mem_copy(gates->roots, gates->room_count * sizeof *gates->roots);
    return copy;
}

void gates_destroy(Gates *gates)
{
    free(gates->rooms);
    free(gates->doorways);
    free(gates->flags);
    free(gates->roots);
    free(gates);
}

unsigned gates_flags(const Gates *gates, uint32_t gate)
{
    return gates->flags[place_of(gates, gate)];
}

void gates_set(Gates *gates, uint32_t gate, unsigned flags)
{
    uint8_t *kept = &gates->flags[place_of(gates, gate)];
    gates->roots_are_stale |= (*kept ^ flags) & CELL_BLOCKED;
    *kept = (uint8_t)flags;
}

uint32_t gates_region(Gates *gates, uint32_t room)
{
    const uint32_t *listed = find_room(gates, room);
    if (!listed)
        return room;
    if (gates->roots_are_stale)
        join_rooms(gates);
    return gates->rooms[gates->roots[listed - gates->rooms]];
}
