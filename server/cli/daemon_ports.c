/* The layers of the daemon that face outwards. */
#include "base/clock.h"
#include "base/log.h"
#include "base/systemd.h"
#include "cli/daemon.h"
#include "cli/greeting.h"
#include "cli/share.h"
#include "cli/state.h"
#include "gateway/gateway.h"
#include "gateway/http_monitoring.h"

/* What links start with. It never comes from a request. */
static const char *site_url(const Daemon *daemon)
{
    const Listener *listener = &daemon->listener;
    if (daemon->settings->public_url)
        return daemon->settings->public_url;
    return listener->lan_url_count ? listener->lan_urls[0] : listener->url;
}

static void serve(const Daemon *daemon, Gateway *gateway)
{
    if (daemon->cluster)
        cluster_serve(daemon->cluster, daemon->library);
    greet(daemon->settings, &daemon->listener, site_url(daemon), daemon->store);
    systemd_end_start(true);
    gateway_run(gateway);
    if (daemon->cluster)
        cluster_withdraw(daemon->cluster);
}

static bool run_gateway(const Daemon *daemon)
{
    const Settings *settings = daemon->settings;
    char *web_folder = share_path("web");
    const HttpConfig http = {
        .listener = daemon->listener.fd,
        .api = daemon->api,
        .bus = daemon->bus,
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
        .store = daemon->store,
        .players_max = daemon->budget.players,
        .stop_warning_s = settings->stop_warning_s,
        .drain = daemon->cluster && !daemon->store ? cluster_drain : NULL,
        .drain_context = daemon->cluster,
        .drain_s = settings->drain_s,
    });
    bool started = gateway;
    if (started) {
        serve(daemon, gateway);
        gateway_destroy(gateway);
    }
    free(web_folder);
    return started;
}

static bool run_api(Daemon *daemon)
{
    if (!listener_open(&daemon->listener, daemon->settings->listen, "listen"))
        return false;
    if (!daemon->store)
        return run_gateway(daemon);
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
        .nodes = {daemon->cluster ? cluster_list_nodes : NULL, daemon->cluster},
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
bool daemon_run_ports(Daemon *daemon)
{
    const Settings *settings = daemon->settings;
    char *path = state_database_path(settings->state);
    Metrics metrics = {
        .census = daemon->social ? social_census(daemon->social) : NULL,
        .database_path = daemon->store ? path : NULL,
        .token = settings->metrics_token,
        .role = daemon->cluster ? NODE_ROLE_NAMES[settings->cluster.role] : NULL,
        .started_ms = clock_wall_ms(),
    };
    bool has_listener = settings->metrics_listen.any.sa_family != AF_UNSPEC;
    daemon->public_metrics = metrics.token && !has_listener ? &metrics : NULL;
    bool succeeded = has_listener ? run_metrics_server(daemon, &metrics) : run_api(daemon);
    daemon->public_metrics = NULL;
    free(path);
    return succeeded;
}
