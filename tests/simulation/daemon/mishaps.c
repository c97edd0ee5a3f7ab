#include "daemon/mishaps.h"

#include "protocol/message.h"
#include "simulation.h"

bool mishaps_befall(Simulation *sim, int32_t times)
{
    return !sim->is_calm && rng_between(&sim->rng, 1, times) <= sim->turbulence;
}

static void drop_socket(Simulation *sim)
{
    uint64_t character = 1 + any_below(&sim->rng, CHARACTERS);
    if (!sockets_link(sim, character))
        return;
    sockets_disconnect(sim, character);
    sim->coverage->happenings[SEEN_DISCONNECTS]++;
}

static void log_in_again(Simulation *sim)
{
    uint64_t character = 1 + any_below(&sim->rng, CHARACTERS);
    sim->coverage->happenings[SEEN_SECOND_LOGINS] += sockets_link(sim, character) != NULL;
    sockets_connect(sim, character);
}

/* As from an earlier socket, which found the character's zone full. Another zone then claims it. */
static void send_stale_join(Simulation *sim)
{
    uint64_t character = 1 + any_below(&sim->rng, CHARACTERS);
    const ZoneDef *owner = sim->owners.of[character].def;
    if (!owner)
        return;
    Pb__Join join = PB__JOIN__INIT;
    join.character = character;
    join.zone = message_text(owner->key);
    join.gateway = GATEWAY_NODE;
    join.to_safety = true;
    bus_post(sim->bus, ADDRESS_HOST, LETTER(JOIN, join, &join, ADDRESS_GATEWAY));
}

static size_t any_zone(Simulation *sim)
{
    return any_below(&sim->rng, sim->zones.running.count);
}

/* Either side of the 2 s after which a zone pauses. */
static int64_t any_stall_ms(Simulation *sim)
{
    return rng_between(&sim->rng, 500, 6000);
}

static void stall_zone(Simulation *sim)
{
    Address address = sim->zones.running.items[any_zone(sim)].zone->address;
    bool to_store = one_in(&sim->rng, 2);
    courier_stall(sim, address, to_store, any_stall_ms(sim));
}

static void stall_store(Simulation *sim)
{
    int64_t for_ms = any_stall_ms(sim);
    for (Address address = 0; address < LANES; address++)
        courier_stall(sim, address, true, for_ms);
}

static void crash_zone(Simulation *sim)
{
    zones_crash(sim, any_zone(sim));
    sim->coverage->happenings[SEEN_ZONE_CRASHES]++;
}

/* Half its players are cut off from it, and log in to a new copy while it still has them. */
static void forsake_zone(Simulation *sim)
{
    Running *running = &sim->zones.running.items[any_zone(sim)];
    running->is_forsaken = true;
    courier_stall(sim, running->zone->address, true, any_stall_ms(sim));
    for (uint64_t character = 1; character <= CHARACTERS; character++) {
        const Link *link = sockets_link(sim, character);
        if (link && link->state == LINK_PLAYING && link->zone == running->zone->address &&
            one_in(&sim->rng, 2))
            sockets_sever(sim, character);
    }
}

/* It comes back as the same node, but has none of its sockets. */
static void crash_gateway(Simulation *sim)
{
    sockets_stop(sim);
    zones_run(sim); /* Its last joins come before the word that it has gone. */
    const Pb__Letter *gone =
        LETTER(GONE, gone, address_at(GATEWAY_NODE, ADDRESS_NONE), ADDRESS_NONE);
    zones_tell_all(sim, gone);
    bus_post(sim->bus, ADDRESS_SOCIAL, gone);
    sockets_open(sim);
    sim->coverage->happenings[SEEN_GATEWAY_CRASHES]++;
}

static void crash_daemon(Simulation *sim)
{
    sockets_stop(sim);
    while (sim->zones.running.count)
        zones_crash(sim, 0);
    courier_forget(sim);
    society_close(sim);
    database_restart(sim);
    society_open(sim);
    sockets_open(sim);
    sim->coverage->happenings[SEEN_DAEMON_CRASHES]++;
}

static void reload(Simulation *sim)
{
    Faults faults = {0};
    ContentSources sources = library_sources(sim->library);
    sources.edition = library_edition(sim->library) + 1;
    library_publish(sim->library, content_load(&sources, &faults));
    faults_free(&faults);
    sim->coverage->happenings[SEEN_RELOADS]++;
}

void mishaps_strike(Simulation *sim)
{
    /* Time moves about 40 times a second. */
    static const struct {
        void (*strike)(Simulation *sim);
        int32_t one_in;
    } MISHAPS[] = {
        {drop_socket, 60},   {log_in_again, 120}, {send_stale_join, 200}, {stall_zone, 800},
        {stall_store, 5000}, {crash_zone, 4000},  {forsake_zone, 4000},   {crash_daemon, 15000},
        {staff_act, 60},     {reload, 3000},      {crossings_cut, 600},   {crash_gateway, 10000},
    };
    /* Quiet spells let long plans finish, and storms make one mishap fall on another. */
    if (one_in(&sim->rng, 1000))
        sim->turbulence = any_of(&sim->rng, ((int32_t[]){0, 0, 1, 1, 1, 1, 1, 12}));
    for (size_t i = 0; i < COUNT_OF(MISHAPS) && sim->zones.running.count; i++)
        if (mishaps_befall(sim, MISHAPS[i].one_in))
            MISHAPS[i].strike(sim);
}
