/* The daemon's start-up and shutdown. Each function brings up one layer, calls the next, and takes
 * its own down again, so things stop in the reverse of the order in which they started. */

#include <stdio.h>
#include <unistd.h>

#include "cli/chosen_packs.h"
#include "cli/commands.h"
#include "cli/descriptors.h"
#include "cli/listener.h"
#include "cli/share.h"
#include "cli/state.h"
#include "gateway/gateway.h"
#include "gateway/sighup.h"
#include "social/social.h"
#include "store/backup_schedule.h"
#include "store/setup.h"
#include "zone/host.h"

typedef struct {
    const Settings *settings;
    DescriptorBudget budget;
    Library *library;
    int state_claim;
    Bus *bus;
    Store *store;
    Social *social;
    Listener listener;
    Api *api;
} Daemon;

/* What links start with. It never comes from a request. */
static const char *site_url(const Daemon *daemon)
{
    const Listener *listener = &daemon->listener;
    if (daemon->settings->public_url)
        return daemon->settings->public_url;
    return listener->lan_url_count ? listener->lan_urls[0] : listener->url;
}

static bool issue_setup(Db *db, void *token)
{
    return setup_issue(db, token);
}

/* On standard output, since a log may be passed around and the link is a secret. */
static void announce(const Daemon *daemon)
{
    Secret token;
    bool needs_admin = store_write(daemon->store, issue_setup, &token) == WRITE_COMMITTED;
    listener_announce(&daemon->listener, daemon->settings->public_url);
    if (needs_admin)
        printf("There is no admin yet. To become the first, open this link, which works once:\n"
               "  %s/admin#setup=%s\n",
               site_url(daemon), token.text);
    fflush(stdout);
}

static bool run_gateway(const Daemon *daemon)
{
    const Settings *settings = daemon->settings;
    char *web_folder = share_path("web");
    const HttpConfig http = {
        .listener = daemon->listener.fd,
        .api = daemon->api,
        .library = daemon->library,
        .web_folder = web_folder,
        .public_url = settings->public_url,
        .proxies = settings->trusted_proxies.items,
        .proxy_count = settings->trusted_proxies.count,
        .connections_max = (unsigned)daemon->budget.http_connections,
    };
    Gateway *gateway = gateway_start(
        &(GatewayConfig){.http = http, .bus = daemon->bus, .players_max = daemon->budget.players});
    bool started = gateway;
    if (started) {
        announce(daemon);
        gateway_run(gateway);
        gateway_destroy(gateway);
    }
    free(web_folder);
    return started;
}

static bool run_api(Daemon *daemon)
{
    if (!listener_open(&daemon->listener, daemon->settings->listen))
        return false;
    state_record_url(daemon->state_claim, site_url(daemon));
    daemon->api = api_start(&(ApiConfig){
        .store = daemon->store,
        .bus = daemon->bus,
        .social = daemon->social,
        .library = daemon->library,
        .site_url = site_url(daemon),
        .smtp = daemon->settings->smtp,
    });
    bool succeeded = run_gateway(daemon);
    api_destroy(daemon->api);
    return succeeded;
}

static bool run_world(Daemon *daemon)
{
    daemon->social = social_start(daemon->bus, daemon->store);
    Host *host = host_start(daemon->bus, daemon->library, daemon->settings->zone_limits);
    bool served = run_api(daemon);
    bool saved = host_stop(host);
    social_stop(daemon->social);
    return served && saved;
}

static bool run_backups(Daemon *daemon, const char *database)
{
    BackupSchedule *schedule = backup_schedule_start(database, &daemon->settings->backups);
    bool succeeded = run_world(daemon);
    backup_schedule_stop(schedule);
    return succeeded;
}

static bool run_store(Daemon *daemon)
{
    daemon->state_claim = state_claim(daemon->settings->state);
    if (daemon->state_claim < 0)
        return false;
    daemon->bus = bus_create();
    char *path = state_database_path(daemon->settings->state);
    if (state_prepare(daemon->settings))
        daemon->store = store_open(path, daemon->bus, daemon->settings->ledger_limits);

    bool succeeded = daemon->store && run_backups(daemon, path);
    free(path);
    if (daemon->store)
        store_close(daemon->store);
    bus_destroy(daemon->bus);
    close(daemon->state_claim);
    return succeeded;
}

static Library *load_content(const Settings *settings)
{
    Faults faults = {0};
    Library *library = chosen_packs_open(settings, &faults);
    faults_print(&faults);
    faults_free(&faults);
    return library;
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
    Daemon daemon = {settings, descriptors_reserve(settings->players_max),
                     .library = load_content(settings)};
    if (!daemon.library)
        return EXIT_FAILURE;
    bool succeeded = run_store(&daemon);
    library_close(daemon.library);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int serve_command(int argc, char **argv)
{
    return settings_run(argc, argv, "serve [OPTION...]", NULL, serve);
}
