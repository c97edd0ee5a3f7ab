#include "gateway/governor.h"

#include "base/log.h"
#include "base/tally.h"
#include "protocol/bounds.h"

static int measure_busy_percent(Governor *governor)
{
    uint64_t now_ns = uv_hrtime(), idle_ns = uv_metrics_idle_time(governor->board->loop);
    uint64_t idle_percent =
        100 * (idle_ns - governor->idle_ns) / (now_ns - governor->reviewed_ns + 1);
    governor->reviewed_ns = now_ns;
    governor->idle_ns = idle_ns;
    return idle_percent < 100 ? 100 - (int)idle_percent : 0;
}

static void log_change(Pb__Strain before, Pb__Strain after, int busy_percent, size_t players)
{
    static const char *const NEWS[] = {
        [STRAIN(BUSY)] = "the load is normal again",
        [STRAIN(SLOWED)] = "the load is high: players see each other up to 200 ms late",
        [STRAIN(FULL)] = "the load is at its limit: no more players are admitted",
    };
    if (after != before && (after >= STRAIN(SLOWED) || before >= STRAIN(SLOWED)))
        log_warning("with %zu players and the event loop %d%% busy, %s", players, busy_percent,
                    NEWS[after]);
}

void governor_match_zones(const Governor *governor)
{
    const Switchboard *board = governor->board;
    bool are_turns = governor->strain.level != STRAIN(EASY) ||
                     (int64_t)uv_now(board->loop) < board->turns_end_ms;
    websockets_set_beat(governor->sockets, are_turns ? TURN_MS : TICK_MS);
}

static void review(uv_timer_t *timer)
{
    Governor *governor = timer->data;
    size_t players = governor->board->by_character.count;
    int busy_percent = measure_busy_percent(governor);
    Pb__Strain before = governor->strain.level;
    strain_review(&governor->strain, busy_percent, players);
    Pb__Strain level = governor->strain.level;
    log_change(before, level, busy_percent, players);
    tally_set(GAUGE_PLAYERS, (int64_t)players);
    tally_set(GAUGE_SOCKETS, (int64_t)websockets_count(governor->sockets));
    tally_set(GAUGE_LOAD_LEVEL, level);
    tally_set(GAUGE_LOOP_BUSY_PERCENT, busy_percent);

    governor_match_zones(governor);
    const Switchboard *board = governor->board;
    if (level != STRAIN(EASY) || level != before)
        bus_post(board->bus, ADDRESS_HOST,
                 LETTER(STRAIN, strain, level, bus_own(board->bus, ADDRESS_GATEWAY)));
}

void governor_start(Governor *governor, const Switchboard *board, WebSockets *sockets)
{
    *governor = (Governor){board, sockets, .reviewed_ns = uv_hrtime()};
    uv_timer_init(board->loop, &governor->timer);
    governor->timer.data = governor;
    uv_timer_start(&governor->timer, review, STRAIN_REVIEW_MS, STRAIN_REVIEW_MS);
}

void governor_stop(Governor *governor)
{
    uv_close((uv_handle_t *)&governor->timer, NULL);
}
