/* The daemon's start-up and shutdown. Each function brings up one layer, calls the next, and takes
 * its own down again, so things stop in the reverse of the order in which they started. */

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
    faults_log(&faults);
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
    systemd_begin_start();
    Daemon daemon = {settings, descriptors_reserve(settings->players_max),
                     .library = load_content(settings)};
    bool succeeded = daemon.library && run_store(&daemon);
    systemd_end_start(false);
    if (daemon.library)
        library_close(daemon.library);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int serve_command(int argc, char **argv)
{
    return settings_run(argc, argv, "serve [OPTION...]", NULL, serve);
}
