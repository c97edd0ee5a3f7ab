#include "cluster/follower.h"

#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/periodic.h"

enum {
    LOOK_MS = 200,
    /* For the reload that follows a copying of files, if the last one overlapped it. */
    RELOAD_PATIENCE_S = 20,
};

struct Follower {
    Sharing *sharing;
    Bus *bus;
    ContentSources packs;
    void (*give_up)(void *context);
    void *context;
    Library *library;
    Holder followed;        /* home's lease, when we last agreed with it */
    int64_t bears_until_ms; /* while its packs are not home's, or 0 */
    Periodic *looks;
    bool has_given_up;
};

static void put_in_force(Follower *follower, const Content *content)
{
    if (!follower->library) {
        follower->library = library_from(&follower->packs, content);
        return;
    }
    library_publish(follower->library, content);
    log_info("the content has been reloaded, as on home");
    Pb__Empty nothing = PB__EMPTY__INIT;
    bus_post(follower->bus, bus_own(follower->bus, ADDRESS_HOST),
             LETTER(WAKE, wake, &nothing, ADDRESS_NONE));
}

/* A reload that changes no file counts too, since it starts scripts afresh. A restart does not. */
static bool is_behind(const Holder *followed, const Holder *home)
{
    return strcmp(home->packs.text, followed->packs.text) != 0 ||
           strcmp(home->built.text, followed->built.text) != 0 ||
           (home->node == followed->node && home->edition != followed->edition);
}

/* The home that we follow has asked about our packs before its reload, so they have just changed.
 * Any other has not. */
static CopyResult bear_other_packs(Follower *follower, const Holder *home)
{
    bool was_vetted = home->node == follower->followed.node;
    if (was_vetted && !follower->bears_until_ms) {
        log_warning("this node's packs have changed since home loaded its own; reload home within "
                    "%d s, or this node stops",
                    RELOAD_PATIENCE_S);
        follower->bears_until_ms = clock_steady_ms() + RELOAD_PATIENCE_S * 1000L;
    }
    if (was_vetted && clock_steady_ms() < follower->bears_until_ms)
        return COPY_LATER;
    log_error("this node's packs differ from home's: " SAME_PACKS);
    return COPY_REFUSED;
}

static CopyResult catch_up(Follower *follower)
{
    Holder home;
    if (!roster_find(follower->sharing->roster, lease_key_of_node(NODE_HOME, 0), &home) ||
        home.state == NODE_STARTING)
        return COPY_LATER;
    if (!holder_speaks_our_protocol(&home)) {
        log_error(
            "this node speaks protocol %s, and home %s: run the same version of Tilehold on both",
            OUR_PROTOCOL, home.protocol);
        return COPY_REFUSED;
    }
    if (!is_behind(&follower->followed, &home)) {
        follower->followed = home;
        return COPY_MADE;
    }

    ContentSources packs = follower->packs;
    /* Ours must rise, though home counts from 1 again when it restarts. */
    uint32_t ours = follower->library ? library_edition(follower->library) : 0;
    packs.edition = home.edition > ours ? home.edition : ours + 1;
    const Content *content = NULL;
    CopyResult result = sharing_copy(follower->sharing, &home, packs, &content);
    if (result == COPY_OTHER_PACKS)
        return bear_other_packs(follower, &home);
    if (result == COPY_MADE) {
        follower->followed = home;
        follower->bears_until_ms = 0;
        put_in_force(follower, content);
    }
    return result;
}

static void look(void *context)
{
    Follower *follower = context;
    if (follower->has_given_up || catch_up(follower) != COPY_REFUSED)
        return;
    follower->has_given_up = true;
    follower->give_up(follower->context);
}

Follower *follower_start(Sharing *sharing, Bus *bus, const ContentSources *packs,
                         int64_t deadline_ms, void (*give_up)(void *context), void *context)
{
    Follower *follower = mem_new(Follower);
    *follower = (Follower){sharing, bus, *packs, give_up, .context = context};
    CopyResult result = catch_up(follower);
    const char *world = wire_world(sharing->wire);
    if (result == COPY_LATER)
        log_info("waiting for the home of the world %s", world);
    while (result == COPY_LATER && clock_steady_ms() < deadline_ms) {
        clock_sleep_ms(LOOK_MS);
        result = catch_up(follower);
    }
    if (result == COPY_LATER)
        log_error("the world %s has no home: start one with the same world and NATS servers",
                  world);
    if (result != COPY_MADE) {
        free(follower);
        return NULL;
    }
    follower->looks = periodic_start("follower", LOOK_MS, look, follower);
    return follower;
}

Library *follower_library(const Follower *follower)
{
    return follower->library;
}

void follower_stop(Follower *follower)
{
    periodic_stop(follower->looks);
    library_close(follower->library);
    free(follower);
}
