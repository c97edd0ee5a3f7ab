#include "daemon/society.h"

#include "daemon/mishaps.h"
#include "simulation.h"

enum { MAILBOX_BYTES = 2 << 20, LOSES_ONE_IN = 40 };

typedef struct {
    Simulation *sim;
    Address zone;
} Round;

void society_open(Simulation *sim)
{
    Society *society = &sim->society;
    *society = (Society){
        .mailbox = mailbox_open(sim->bus, ADDRESS_SOCIAL, MAILBOX_BYTES, NULL, NULL),
        .outgoing = bus_create(),
        .transcript = transcript_create(),
        .directory = directory_create(),
    };
    society->hub = hub_create(society->outgoing, society->transcript, society->directory);
}

void society_close(Simulation *sim)
{
    Society *society = &sim->society;
    hub_destroy(society->hub);
    directory_destroy(society->directory);
    transcript_destroy(society->transcript);
    for (size_t i = 0; i < society->pigeonholes.count; i++)
        mailbox_close(society->pigeonholes.items[i].mailbox);
    array_free(&society->pigeonholes);
    bus_destroy(society->outgoing);
    mailbox_close(society->mailbox);
}

static void add_pigeonhole(Society *society, Address zone)
{
    for (size_t i = 0; i < society->pigeonholes.count; i++)
        if (society->pigeonholes.items[i].zone == zone)
            return;
    array_push(&society->pigeonholes, (Pigeonhole){zone, mailbox_open(society->outgoing, zone,
                                                                      MAILBOX_BYTES, NULL, NULL)});
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Simulation *sim = context;
    if (address_box(letter->from) >= ADDRESS_FIRST_ZONE) {
        add_pigeonhole(&sim->society, letter->from);
        if (mishaps_befall(sim, LOSES_ONE_IN))
            return;
    }
    hub_read(sim->society.hub, sim->database.db, letter, sim->now_ms);
}

static void forward(void *context, const Pb__Letter *letter)
{
    const Round *round = context;
    if (!mishaps_befall(round->sim, LOSES_ONE_IN))
        bus_post(round->sim->bus, round->zone, letter);
}

void society_run(Simulation *sim)
{
    Society *society = &sim->society;
    mailbox_drain(society->mailbox, read_letter, sim);
    if (sim->now_ms >= hub_due_ms(society->hub))
        hub_tend(society->hub, sim->database.db, sim->now_ms);
    expect(sim, !db_failed(sim->database.db), "one of social's statements has failed");
    db_reset(sim->database.db);

    size_t kept = 0;
    for (size_t i = 0; i < society->pigeonholes.count; i++) {
        Pigeonhole hole = society->pigeonholes.items[i];
        mailbox_drain(hole.mailbox, forward, &(Round){sim, hole.zone});
        if (zones_find(sim, hole.zone))
            society->pigeonholes.items[kept++] = hole;
        else
            mailbox_close(hole.mailbox);
    }
    society->pigeonholes.count = kept;
}
