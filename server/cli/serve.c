/* The daemon's start-up and shutdown. Each function brings up one layer, calls the next, and takes
 * its own down again, so things stop in the reverse of the order in which they started. */

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/log.h"
#include "base/systemd.h"
#include "cli/chosen_packs.h"
#include "cli/commands.h"
#include "cli/descriptors.h"
#include "cli/greeting.h"
#include "cli/listener.h"
#include "cli/share.h"
#include "cli/state.h"
#include "gateway/gateway.h"
#include "gateway/http_monitoring.h"
#include "gateway/sighup.h"
#include "social/social.h"
#include "store/backup_schedule.h"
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
    const Metrics *public_metrics; /* NULL unless they share the game's port */
} Daemon;

/* What links start with. It never comes from a request. */
static const char *site_url(const Daemon *daemon)
{
    const Listener *listener = &daemon->listener;
    if (daemon->settings->public_url)
        return daemon->settings->public_url;
    return listener->lan_url_count ? listener->lan_urls[0] : listener->url;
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
        .metrics = daemon->public_metrics,
    };
    Gateway *gateway = gateway_start(&(GatewayConfig){
        .http = http,
        .bus = daemon->bus,
        .store = daemon->store,
        .players_max = daemon->budget.players,
        .stop_warning_s = settings->stop_warning_s,
    });
    bool started = gateway;
    if (started) {
        greet(settings, &daemon->listener, site_url(daemon), daemon->store);
        systemd_end_start(true);
        gateway_run(gateway);
        gateway_destroy(gateway);
    }
    free(web_folder);
    return started;
}

static bool run_api(Daemon *daemon)
{
    if (!listener_open(&daemon->listener, daemon->settings->listen, "listen"))
        return false;
    ContentSources packs = library_sources(daemon->library);
    state_record(daemon->state_claim, site_url(daemon), &packs);
    daemon->api = api_start(&(ApiConfig){
        .store = daemon->store,
        .bus = daemon->bus,
        .social = daemon->social,
        .library = daemon->library,
        .without_published = daemon->settings->without_published,
        .site_url = site_url(daemon),
        .smtp = daemon->settings->smtp,
    });
    bool succeeded = run_gateway(daemon);
    api_destroy(daemon->api);
    return succeeded;
}

static bool run_metrics_server(Daemon *daemon, Metrics *metrics)
{
    Listener listener;
    if (!listener_open(&listener, daemon->settings->metrics_listen, "metrics-listen"))
        return false;
    MetricsServer *server = metrics_server_start(listener.fd, metrics);
    if (!server)
        return false;
    log_info("metrics are at %s/metrics", listener.url);
    bool succeeded = run_api(daemon);
    metrics_server_stop(server);
    return succeeded;
}

/* Behind a proxy everyone looks local, so on the game's port only a token guards them. */
static bool run_metrics(Daemon *daemon)
{
    const Settings *settings = daemon->settings;
    char *path = state_database_path(settings->state);
    Metrics metrics = {social_census(daemon->social), path, settings->metrics_token};
    bool has_listener = settings->metrics_listen.any.sa_family != AF_UNSPEC;
    daemon->public_metrics = metrics.token && !has_listener ? &metrics : NULL;
    bool succeeded = has_listener ? run_metrics_server(daemon, &metrics) : run_api(daemon);
    daemon->public_metrics = NULL;
    free(path);
    return succeeded;
}

static bool run_world(Daemon *daemon)
{
    daemon->social = social_start(daemon->bus, daemon->store);
    Host *host = host_start(daemon->bus, daemon->library, daemon->settings->zone_limits,
                            (size_t)daemon->settings->instances_max);
    bool served = run_metrics(daemon);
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
    daemon->bus = bus_create();
    char *path = state_database_path(daemon->settings->state);
    if (state_prepare(daemon->settings))
        daemon->store = store_open(path, daemon->bus, daemon->settings->ledger_limits);

    bool succeeded = daemon->store && run_backups(daemon, path);
    free(path);
    if (daemon->store)
        store_close(daemon->store);
    bus_destroy(daemon->bus);
    return succeeded;
}

static Library *load_content(const Settings *settings, const Edits *published)
{
    Faults faults;
    ChosenPacks chosen = chosen_packs_open(settings, published, &faults);
    faults_log(&faults);
    faults_free(&faults);
    if (chosen.load_alone)
        log_error("version %" PRId64 " of what builders have published does not load with these "
                  "packs: " WITHOUT_PUBLISHED_ADVICE,
                  published->version);
    return chosen.library;
}

/* Before the store opens, so that faulty packs upgrade no database. */
static bool run_library(Daemon *daemon)
{
    const Settings *settings = daemon->settings;
    Edits published = {0};
    Verdict verdict;
    if (settings->without_published)
        log_warning("what builders have published is left out, until they publish or restore; "
                    "remove without-published before the next start");
    if (settings->without_published ||
        state_read_published(settings->state, &published, &verdict) ||
        state_is_usable(settings, &verdict))
        daemon->library = load_content(settings, &published);
    edits_free(&published);
    if (!daemon->library)
        return false;
    bool succeeded = run_store(daemon);
    library_close(daemon->library);
    return succeeded;
}

/* Until it is claimed, another daemon could still publish. */
static bool run_state(Daemon *daemon)
{
    daemon->state_claim = state_claim(daemon->settings->state);
    if (daemon->state_claim < 0)
        return false;
    bool succeeded = run_library(daemon);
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
    Daemon daemon = {settings, .budget = descriptors_reserve(settings->players_max)};
    bool succeeded = run_state(&daemon);
    systemd_end_start(false);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int serve_command(int argc, char **argv)
{
    return settings_run(argc, argv, "serve [OPTION...]", NULL, serve);
}
