#include "simulation.h"

#include <stdarg.h>
#include <stdio.h>

#include "daemon/cast.h"
#include "daemon/mishaps.h"
#include "oracle/shares.h"

enum {
    /* Under a tick, so that zones skip none. */
    STRIDE_MAX_MS = 45,
    /* Ample for the longest stall to end, and every letter to be sent again. */
    SETTLE_MS = 30000,
};

void fail(const Simulation *sim, const char *format, ...)
{
    fprintf(stderr, "seed %" PRIu64 ", at %" PRId64 " ms and command %" PRIu64 ": ", sim->seed,
            sim->now_ms, sim->coverage->happenings[SEEN_COMMANDS]);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    abort();
}

void simulation_open(Simulation *sim)
{
    expect(sim, WARE_FIRST_ITEM + sim->content->item_count <= WARES_MAX, "raise WARES_MAX");
    crypto_generichash_init(&sim->digest, NULL, 0, sizeof(uint64_t));
    sim->bus = bus_create();
    courier_open(sim);
    zones_open(sim);
    sockets_open(sim);
    society_open(sim);
    for (uint64_t character = 1; character <= CHARACTERS; character++) {
        cast_enrol(sim, character);
        sim->bots[character].character = character;
    }
}

void simulation_run_daemon(Simulation *sim)
{
    crossings_run(sim);
    courier_run(sim);
    society_run(sim);
    zones_run(sim);
    owners_check(sim);
    sockets_run(sim);
    replies_check(sim);
}

bool simulation_is_everyone_playing(const Simulation *sim)
{
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        if (!sim->bots[character].picture.has_holdings)
            return false;
    return true;
}

static void save_everyone(Simulation *sim)
{
    sockets_stop(sim);
    zones_stop(sim);
    while (sim->zones.running.count) {
        sim->now_ms += STRIDE_MAX_MS;
        courier_run(sim);
        zones_run(sim);
    }
    owners_check_none(sim);
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        books_audit(sim, character);
}

void simulation_close(Simulation *sim)
{
    save_everyone(sim);
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        picture_free(&sim->bots[character].picture);
    replies_free(&sim->replies);
    reigns_free(&sim->reigns);
    zones_close(sim);
    society_close(sim);
    courier_close(sim);
    answers_free(&sim->database.answers);
    bus_destroy(sim->bus);
    arena_free(&sim->scratch);
}

static void advance(Simulation *sim)
{
    sim->now_ms += rng_between(&sim->rng, 1, STRIDE_MAX_MS);
    mishaps_strike(sim);
    simulation_run_daemon(sim);
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        bot_act(sim, &sim->bots[character]);
    arena_reset(&sim->scratch);
}

/* Whatever went wrong, everyone can log in again. */
static void settle(Simulation *sim)
{
    sim->is_calm = true;
    for (int64_t until_ms = sim->now_ms + SETTLE_MS; sim->now_ms < until_ms;)
        advance(sim);
    expect(sim, simulation_is_everyone_playing(sim), "a character can no longer log in");
    shares_check_agreement(sim);
}

Library *simulation_open_library(void)
{
    const char *packs[] = {SOURCE_DIR "/tests/fixtures/arena", SOURCE_DIR "/tests/simulation/pack"};
    Faults faults = {0};
    Library *library =
        library_open(&(ContentSources){.packs = packs, .pack_count = COUNT_OF(packs)}, &faults);
    if (!library) {
        faults_print(&faults);
        exit(1);
    }
    faults_free(&faults);
    return library;
}

uint64_t simulate(uint64_t seed, uint64_t commands, Coverage *coverage)
{
    Library *library = simulation_open_library();
    const Content *content = library_borrow(library);
    Simulation sim = {
        .library = library,
        .content = content,
        .seed = seed,
        .rng = rng_seeded(seed),
        .turbulence = 1,
        .coverage = coverage,
        .database.db = database_create(),
    };
    simulation_open(&sim);
    while (coverage->happenings[SEEN_COMMANDS] < commands)
        advance(&sim);
    settle(&sim);
    simulation_close(&sim);
    coverage->happenings[SEEN_SECONDS] = (uint64_t)sim.now_ms / 1000;
    database_digest(&sim);
    db_close(sim.database.db);
    content_release(content);
    library_close(library);

    uint64_t digest = 0;
    crypto_generichash_final(&sim.digest, (uint8_t *)&digest, sizeof digest);
    return digest;
}
