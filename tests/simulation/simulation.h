/* simulation.h: one seeded run of the real zones, store, social and links, on one thread and with
 * no clock. daemon/ stands in for the threads and sockets round them, and makes things go wrong.
 * bots/ play. oracle/ keeps its own account of what may happen, and ends the process at the first
 * difference.
 */
#pragma once

#include <sodium.h>

#include "bots/bot.h"
#include "content/library.h"
#include "coverage.h"
#include "daemon/courier.h"
#include "daemon/crossings.h"
#include "daemon/database.h"
#include "daemon/society.h"
#include "daemon/sockets.h"
#include "daemon/staff.h"
#include "daemon/zones.h"
#include "oracle/books.h"
#include "oracle/deals.h"
#include "oracle/owners.h"
#include "oracle/reigns.h"
#include "oracle/replies.h"

struct Simulation {
    crypto_generichash_state digest; /* First, since it is aligned to 64 bytes. */
    Library *library;
    const Content *content; /* the first edition; the rest number things alike */
    uint64_t seed;
    Rng rng;
    int64_t now_ms;
    bool is_calm;       /* Nothing more goes wrong, and bots only log in. */
    int32_t turbulence; /* how many times as often as usual things go wrong, for now */
    Coverage *coverage;
    Arena scratch; /* until time next moves */

    Bus *bus;
    Courier courier;
    Crossings crossings;
    Database database;
    Zones zones;
    Sockets sockets;
    Society society;
    Bot bots[CHARACTERS + 1];

    Reigns reigns;
    Books books;
    Deals deals;
    Grants grants;
    Owners owners;
    Replies replies;
};

/* Of the simulation's packs. It exits if they are faulty. */
Library *simulation_open_library(void);

/* Plays until that many commands are sent, shuts down cleanly, and fills in `coverage`.
 * Returns a digest of every update and of the final database. */
uint64_t simulate(uint64_t seed, uint64_t commands, Coverage *coverage);

/* The parts of a run, which the fuzzer drives itself. Set `library`, `content`, `rng`, `coverage`
 * and an empty `database.db` first; the last stays the caller's. */
void simulation_open(Simulation *sim);
/* Does, and checks, all that is due by `now_ms`. */
void simulation_run_daemon(Simulation *sim);
bool simulation_is_everyone_playing(const Simulation *sim);
/* Shuts down cleanly, and audits what was saved. */
void simulation_close(Simulation *sim);
