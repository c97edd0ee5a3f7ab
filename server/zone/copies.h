/* copies.h: the characters of a play-test. They live in memory, and this answers its zones as the
 * store would. Threads: the play-test's. */
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "bus/bus.h"
#include "grid/grid.h"

typedef struct {
    uint64_t character;
    uint64_t connection; /* 0 once its socket has gone */
    Address address;     /* of the zone that it last joined */
    Node gateway;        /* of its last socket */
    bool is_admitted;    /* The store last said that its account may build. */
    bool is_double;      /* It only stands where a builder left it. */

    /* Empty until it has been filled in. */
    Buffer standing, state;
    char *look, *zone, *safe_zone;
    bool is_owned; /* by `zone`; otherwise it is bound there */
} Copy;

typedef struct {
    Bus *bus; /* the play-test's own */
    ARRAY(Copy *) list;
    Arena scratch;
} Copies;

Copy *copies_find(const Copies *copies, uint64_t character);
Copy *copies_add(Copies *copies, uint64_t character);
void copies_free(Copies *copies);

/* Makes it like that character, but standing at `tile` of the zone with that key. */
void copies_fill(Copies *copies, Copy *copy, const Pb__Claimed *original, const char *zone,
                 Tile tile);
/* Keeps that, and tells its zone if it is news. */
void copies_set_standing(Copies *copies, Copy *copy, const Pb__Standing *standing);
/* What a zone that claimed it would get. It lasts until the scratch arena is reset. */
Pb__Claimed copies_describe(Copies *copies, const Copy *copy);

/* Has it join the zone that it is in, or bound for. */
void copies_send_in(Copies *copies, const Copy *copy, bool to_safety);
/* Has that socket of its leave. One that has yet to join is sent out again when it does. */
void copies_send_out(Copies *copies, Copy *copy, uint64_t connection);
void copies_answer(Copies *copies, const Pb__Letter *letter);
