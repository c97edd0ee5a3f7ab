/* The daemon's start-up and shutdown, by its role. daemon.h has the pattern. */

#include <stdio.h>
#include <unistd.h>

#include "base/systemd.h"
#include "cli/chosen_packs.h"
#include "cli/commands.h"
#include "cli/daemon.h"
#include "cli/state.h"
#include "gateway/sighup.h"

static bool run_zones(Daemon *daemon)
{
    Host *host = host_start_leased(daemon->bus, daemon->library, daemon->settings->zone_limits,
                                   cluster_tenure(daemon->cluster));
    bool served = daemon_run_ports(daemon);
    return host_stop(host) && served;
}

static bool run_follower(Daemon *daemon)
{
    Arena arena = {0};
    ContentSources packs = chosen_packs_sources(daemon->settings, &arena);
    Follower *follower = cluster_follow_home(daemon->cluster, &packs);
    bool succeeded = follower;
    if (follower) {
        daemon->library = follower_library(follower);
        succeeded = daemon->settings->cluster.role == NODE_ZONES ? run_zones(daemon)
                                                                 : daemon_run_ports(daemon);
        follower_stop(follower);
    }
    arena_free(&arena);
    return succeeded;
}

static bool run_cluster(Daemon *daemon)
{
    const ClusterSettings *settings = &daemon->settings->cluster;
    daemon->cluster = cluster_join(settings, daemon->bus);
    if (!daemon->cluster)
        return false;
    bool succeeded = settings->role == NODE_HOME ? daemon_run_state(daemon) : run_follower(daemon);
    return cluster_leave(daemon->cluster) && succeeded;
}

/* Until it is claimed, another daemon could still publish. */
static bool run_claim(Daemon *daemon)
{
    daemon->state_claim = state_claim(daemon->settings->state);
    if (daemon->state_claim < 0)
        return false;
    bool succeeded = daemon->settings->cluster.role == NODE_HOME ? run_cluster(daemon)
                                                                 : daemon_run_state(daemon);
    close(daemon->state_claim);
    return succeeded;
}

static int serve(const Settings *settings)
{
    if (settings->operands.count) {
        fprintf(stderr, "tilehold: serve takes only options, not \"%s\"; --help lists them\n",
                settings->operands.items[0]);
        return EXIT_USAGE;
    }
    if (!descriptors_suffice())
        return EXIT_FAILURE;
    sighup_hold();
    systemd_begin_start();
    NodeRole role = settings->cluster.role;
    int32_t players_max = role_has_sockets(role) ? settings->players_max : 0;
    Daemon daemon = {settings, descriptors_reserve(players_max), .bus = bus_create()};
    bool succeeded = role_has_database(role) ? run_claim(&daemon) : run_cluster(&daemon);
    bus_destroy(daemon.bus);
    systemd_end_start(false);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int serve_command(int argc, char **argv)
{
    return settings_run_anywhere(argc, argv, "serve [OPTION...]", NULL, serve);
}
