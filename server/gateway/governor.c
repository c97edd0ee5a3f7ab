#include "gateway/governor.h"

#include "base/log.h"

static int measure_busy_percent(Governor *governor)
{
    uint64_t now_ns = uv_hrtime(), idle_ns = uv_metrics_idle_time(governor->board->loop);
    uint64_t idle_percent =
        100 * (idle_ns - governor->idle_ns) / (now_ns - governor->reviewed_ns + 1);
    governor->reviewed_ns = now_ns;
    governor->idle_ns = idle_ns;
    return 100 - (int)idle_percent;
}

static void review(uv_timer_t *timer)
{
    static const char *const NEWS[] = {
        [STRAIN_CALM] = "the load is normal again",
        [STRAIN_SLOWED] = "the load is high: players see each other up to 200 ms late",
        [STRAIN_FULL] = "the load is at its limit: no more players are admitted",
    };
    Governor *governor = timer->data;
    size_t players = governor->board->by_character.count;
    StrainLevel before = governor->strain.level;
    int busy_percent = measure_busy_percent(governor);
    strain_review(&governor->strain, busy_percent, players);
    if (governor->strain.level != before)
        log_warning("with %zu players and the event loop %d%% busy, %s", players, busy_percent,
                    NEWS[governor->strain.level]);

    Pb__Empty nothing = PB__EMPTY__INIT;
    if (governor->strain.level != STRAIN_CALM)
        bus_post(governor->board->bus, ADDRESS_HOST,
                 LETTER(STRAINED, strained, &nothing, ADDRESS_GATEWAY));
}

void governor_start(Governor *governor, const Switchboard *board)
{
    *governor = (Governor){board, .reviewed_ns = uv_hrtime()};
    uv_loop_configure(board->loop, UV_METRICS_IDLE_TIME);
    uv_timer_init(board->loop, &governor->timer);
    governor->timer.data = governor;
    uv_timer_start(&governor->timer, review, STRAIN_REVIEW_MS, STRAIN_REVIEW_MS);
}

void governor_stop(Governor *governor)
{
    uv_close((uv_handle_t *)&governor->timer, NULL);
}
