/* books.h: what each character should hold, going by what it began with and the ledger alone.
 * Every save must agree with that, and every Holdings with a save. */
#pragma once

#include "oracle/estate.h"
#include "protocol/bus.pb-c.h"

enum { SAVES_REMEMBERED = 64 };

typedef struct {
    Tally carried, banked;
    Tally rewards;    /* the part that quests, dialogues, achievements and scripts gave or took */
    bool has_started; /* It has been given its first belongings. */
    uint64_t experience;

    /* A ring, of the saves that differ. */
    uint64_t fingerprints[SAVES_REMEMBERED];
    uint64_t saves, latest_told;
} Book;

typedef struct {
    Book of[CHARACTERS + 1];
    int64_t last_row;
} Books;

/* Takes what is in the database on trust. */
void books_open(Simulation *sim, uint64_t character);
/* Call it when the store has seen a batch, whether it applied it or not. */
void books_follow(Simulation *sim, const Pb__Batch *batch);
/* Compares a character's save with its book. */
void books_audit(Simulation *sim, uint64_t character);
/* A client has been told this, so it must be on disk, and no older than what it was told before. */
void books_check_told(Simulation *sim, uint64_t character, const Pb__Holdings *holdings);
