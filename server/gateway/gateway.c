#include "gateway/gateway.h"

#include <assert.h>
#include <signal.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/systemd.h"
#include "base/tally.h"
#include "gateway/countdown.h"
#include "gateway/links.h"
#include "gateway/porter.h"
#include "gateway/sighup.h"

enum { SWEEP_INTERVAL_MS = 60 * 60 * 1000, DRAIN_CHECK_MS = 100 };

static const int STOP_SIGNALS[] = {SIGTERM, SIGINT};

struct Gateway {
    GatewayConfig config;
    uv_loop_t loop;
    uv_signal_t signals[COUNT_OF(STOP_SIGNALS)];
    uv_signal_t sighup;
    uv_timer_t sweep_timer, drain_timer;
    uint64_t drain_ends_ms; /* 0 until it begins */
    Links *links;           /* NULL on a node that holds no sockets */
    Porter porter;
    Http *http;
    Health health;
    Countdown countdown;
};

static bool has_porter(const GatewayConfig *config)
{
    return config->http.api && bus_node(config->http.bus);
}

static void on_sweep_timer(uv_timer_t *timer)
{
    Gateway *gateway = timer->data;
    api_sweep(gateway->config.http.api);
}

/* The loop ends when its last handle has closed. */
static void stop(void *context)
{
    Gateway *gateway = context;
    log_info("stopping");
    /* A second signal must not cut the saving short. Blocked, it dies with the process. */
    sigset_t stops;
    sigemptyset(&stops);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        sigaddset(&stops, STOP_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        uv_close((uv_handle_t *)&gateway->signals[i], NULL);

    uv_close((uv_handle_t *)&gateway->sweep_timer, NULL);
    uv_close((uv_handle_t *)&gateway->drain_timer, NULL);
    sighup_stop(&gateway->sighup);
    countdown_stop(&gateway->countdown);
    if (has_porter(&gateway->config))
        porter_stop(&gateway->porter);
    http_stop(gateway->http);
    if (gateway->links)
        links_stop(gateway->links);
    health_stop(&gateway->health);
}

static void on_drain_timer(uv_timer_t *timer)
{
    Gateway *gateway = timer->data;
    if (!tally_figure(GAUGE_ZONES_RUNNING) || uv_now(&gateway->loop) >= gateway->drain_ends_ms)
        stop(gateway);
}

static void drain(Gateway *gateway)
{
    const GatewayConfig *config = &gateway->config;
    log_info("draining: instances have %d s to finish; another signal stops at once",
             config->drain_s);
    systemd_begin_stop(config->drain_s);
    gateway->drain_ends_ms = uv_now(&gateway->loop) + (uint64_t)config->drain_s * 1000;
    uv_timer_start(&gateway->drain_timer, on_drain_timer, DRAIN_CHECK_MS, DRAIN_CHECK_MS);
}

static void on_stop_signal(uv_signal_t *handle, int number)
{
    Gateway *gateway = handle->data;
    bool is_gentle = number == SIGTERM && !gateway->countdown.links && !gateway->drain_ends_ms;
    if (is_gentle && gateway->config.drain)
        gateway->config.drain(gateway->config.drain_context);
    if (is_gentle && gateway->config.drain && !gateway->links) {
        drain(gateway);
        return;
    }
    bool warns = is_gentle && gateway->links && links_online(gateway->links);
    int32_t warning_s = warns ? gateway->config.stop_warning_s : 0;
    systemd_begin_stop(warning_s);
    if (!warning_s) {
        stop(gateway);
        return;
    }
    log_info("warning the players for %d s before stopping; another signal stops at once",
             warning_s);
    gateway->countdown = (Countdown){gateway->links, warning_s, stop, .context = gateway};
    countdown_start(&gateway->countdown, &gateway->loop);
}

static bool hand_over(void *links, const Upgrade *upgrade)
{
    return links_accept(links, upgrade->fd, upgrade->key, upgrade->credentials);
}

static bool start_servers(Gateway *gateway)
{
    GatewayConfig *config = &gateway->config;
    if (config->players_max) {
        gateway->links = links_start(&gateway->loop, config->http.bus, (size_t)config->players_max);
        if (!gateway->links)
            return false;
        config->http.handover = hand_over;
        config->http.handover_context = gateway->links;
    }
    config->http.health = &gateway->health;
    gateway->http = http_start(&gateway->loop, &config->http);
    if (!gateway->http && gateway->links) {
        links_stop(gateway->links);
        gateway_run(gateway);
    }
    return gateway->http;
}

Gateway *gateway_start(const GatewayConfig *config)
{
    signal(SIGPIPE, SIG_IGN);
    Gateway *gateway = mem_new(Gateway);
    gateway->config = *config;
    int error = uv_loop_init(&gateway->loop);
    if (error) {
        log_error("cannot start the event loop: %s", uv_strerror(error));
        free(gateway);
        return NULL;
    }
    uv_loop_configure(&gateway->loop, UV_METRICS_IDLE_TIME); /* for the governor and turnstile */
    if (!start_servers(gateway)) {
        gateway_destroy(gateway);
        return NULL;
    }

    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        uv_signal_init(&gateway->loop, &gateway->signals[i]);
        gateway->signals[i].data = gateway;
        uv_signal_start(&gateway->signals[i], on_stop_signal, STOP_SIGNALS[i]);
    }
    sighup_start(&gateway->sighup, &gateway->loop, config->http.api);
    health_start(&gateway->health, &gateway->loop, config->http.bus, config->store);
    if (has_porter(config))
        porter_start(&gateway->porter, &gateway->loop, config->http.bus, config->http.api);
    uv_timer_init(&gateway->loop, &gateway->sweep_timer);
    uv_timer_init(&gateway->loop, &gateway->drain_timer);
    gateway->sweep_timer.data = gateway->drain_timer.data = gateway;
    if (config->http.api)
        uv_timer_start(&gateway->sweep_timer, on_sweep_timer, 0, SWEEP_INTERVAL_MS);
    return gateway;
}

void gateway_run(Gateway *gateway)
{
    uv_run(&gateway->loop, UV_RUN_DEFAULT);
}

void gateway_destroy(Gateway *gateway)
{
    if (gateway->http)
        http_destroy(gateway->http);
    if (gateway->links)
        links_free(gateway->links);
    int busy = uv_loop_close(&gateway->loop);
    assert(!busy);
    free(gateway);
}
