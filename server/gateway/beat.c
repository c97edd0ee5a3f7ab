#include "gateway/beat.h"

#include <poll.h>

#include "base/clock.h"
#include "base/log.h"
#include "protocol/bounds.h"

enum {
    /* A round reads only a piece from each socket. */
    ROUNDS_A_MS = 3,
};

static void on_beat(uv_timer_t *timer);

static void run_after(Beat *beat, uint64_t wait_ms)
{
    if (uv_is_closing((uv_handle_t *)&beat->timer))
        return;
    uv_update_time(beat->timer.loop);
    uint64_t ahead_ms = (uint64_t)(LEAD_MS + TICK_MS - clock_phase_ms());
    uint64_t phase_ms = (uv_now(beat->timer.loop) + wait_ms + ahead_ms) % beat->period_ms;
    uv_timer_start(&beat->timer, on_beat, wait_ms + beat->period_ms - phase_ms, 0);
}

void beat_request(Beat *beat)
{
    if (!uv_is_active((uv_handle_t *)&beat->poll))
        return;
    uv_poll_stop(&beat->poll);
    run_after(beat, 0);
}

static void on_stirred(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    on_beat(&((Beat *)poll->data)->timer);
}

/* A socket whose events were just changed is not watched until the next round. */
static bool has_events(const Beat *beat)
{
    return uv_backend_timeout(&beat->loop) == 0 ||
           poll(&(struct pollfd){.fd = uv_backend_fd(&beat->loop), .events = POLLIN}, 1, 0) > 0;
}

static void fall_quiet(Beat *beat)
{
    uv_poll_start(&beat->poll, UV_READABLE, on_stirred);
    int timeout_ms = uv_backend_timeout(&beat->loop);
    if (timeout_ms >= 0)
        run_after(beat, (uint64_t)timeout_ms);
}

static void on_beat(uv_timer_t *timer)
{
    Beat *beat = timer->data;
    uv_poll_stop(&beat->poll);
    bool was_quiet = !has_events(beat);
    unsigned rounds = 0;
    do
        uv_run(&beat->loop, UV_RUN_NOWAIT);
    while (++rounds < ROUNDS_A_MS * beat->period_ms && has_events(beat));

    if (was_quiet)
        fall_quiet(beat);
    else
        run_after(beat, 0);
}

/* libuv reckons its wait from before the timers ran, so a slow one would make the beat late. */
static void refresh_time(uv_prepare_t *handle)
{
    uv_update_time(handle->loop);
}

bool beat_start(Beat *beat, uv_loop_t *outer)
{
    int error = uv_loop_init(&beat->loop);
    if (error) {
        log_error("cannot start the sockets' event loop: %s", uv_strerror(error));
        return false;
    }
    uv_poll_init(outer, &beat->poll, uv_backend_fd(&beat->loop));
    uv_timer_init(outer, &beat->timer);
    uv_prepare_init(outer, &beat->before_waiting);
    uv_prepare_start(&beat->before_waiting, refresh_time);
    beat->period_ms = TICK_MS;
    beat->poll.data = beat->timer.data = beat;
    run_after(beat, 0);
    return true;
}

void beat_stop(Beat *beat)
{
    uv_close((uv_handle_t *)&beat->poll, NULL);
    uv_close((uv_handle_t *)&beat->timer, NULL);
    uv_close((uv_handle_t *)&beat->before_waiting, NULL);
}
