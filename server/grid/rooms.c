#include "grid/rooms.h"

#include "base/memory.h"
#include "grid/sets.h"

static bool joins(const uint8_t *cells, size_t index, Direction side, size_t neighbour)
{
    return cells[index] & CELL_EXIT << side &&
           !((cells[index] | cells[neighbour]) & (CELL_BLOCKED | CELL_GATE));
}

Rooms rooms_find(const uint8_t *cells, size_t width, size_t height, const Runs *runs)
{
    uint32_t *parents = mem_alloc(runs->count, sizeof *parents);
    sets_separate(parents, runs->count);
    /* Two runs that touch first do so where one of them starts. */
    for (size_t i = 0; i < width * height; i++) {
        bool starts = runs_start_at(runs, i);
        if (starts && joins(cells, i, DIR_LEFT, i - 1))
            sets_unite(parents, runs_number(runs, i), runs_number(runs, i - 1));
        if (joins(cells, i, DIR_UP, i - width) && (starts || runs_start_at(runs, i - width)))
            sets_unite(parents, runs_number(runs, i), runs_number(runs, i - width));
    }

    /* In place: each parent has become a room by the time that its children need it. */
    Rooms rooms = {.of_run = parents};
    for (uint32_t run = 0; run < runs->count; run++)
        rooms.of_run[run] = parents[run] == run ? ++rooms.count : rooms.of_run[parents[run]];
    return rooms;
}

void rooms_free(Rooms *rooms)
{
    free(rooms->of_run);
}
