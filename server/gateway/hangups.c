#include "gateway/hangups.h"

#include <errno.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/log.h"

enum {
    /* Quicker than the turnstile, so that a crowd's old sockets make room for its new ones. */
    TURNS_AT_ONCE = 24,
    TURNS_EVERY_MS = 10,
    EVENTS_MAX = 256,
};

/* Outside a socket's own callback, libwebsockets promises to act only when told to do so now. */
static void set_reading(Hangup *hangup, bool reads)
{
    int change = reads ? LWS_RXFLOW_REASON_APPLIES_ENABLE : LWS_RXFLOW_REASON_APPLIES_DISABLE;
    lws_rx_flow_control(hangup->wsi,
                        change | LWS_RXFLOW_REASON_USER_BOOL | LWS_RXFLOW_REASON_FLAG_PROCESS_NOW);
}

static void resume_waiting(Hangups *hangups)
{
    for (; hangups->turns && hangups->waiting.head; hangups->turns--) {
        Hangup *first = lws_container_of(hangups->waiting.head, Hangup, place);
        lws_dll2_remove(&first->place);
        set_reading(first, true);
        beat_request(hangups->beat);
    }
}

static void renew_turns(uv_timer_t *timer)
{
    Hangups *hangups = timer->data;
    hangups->turns = TURNS_AT_ONCE;
    resume_waiting(hangups);
    if (hangups->turns == TURNS_AT_ONCE)
        uv_timer_stop(timer);
}

static void notice(Hangups *hangups, Hangup *hangup)
{
    if (!uv_is_active((uv_handle_t *)&hangups->timer))
        uv_timer_start(&hangups->timer, renew_turns, TURNS_EVERY_MS, TURNS_EVERY_MS);
    if (hangups->turns) {
        hangups->turns--;
        return;
    }
    set_reading(hangup, false);
    lws_dll2_add_tail(&hangup->place, &hangups->waiting);
}

static void notice_all(uv_prepare_t *handle)
{
    Hangups *hangups = handle->data;
    struct epoll_event events[EVENTS_MAX];
    int count = 0;
    do {
        count = epoll_wait(hangups->epoll, events, EVENTS_MAX, 0);
        for (int i = 0; i < count; i++)
            notice(hangups, events[i].data.ptr);
    } while (count == EVENTS_MAX);
}

bool hangups_start(Hangups *hangups, Beat *beat, uv_loop_t *outer)
{
    *hangups = (Hangups){beat, epoll_create1(EPOLL_CLOEXEC), .turns = TURNS_AT_ONCE};
    if (hangups->epoll < 0) {
        log_error("cannot watch for sockets that close: %s", strerror(errno));
        return false;
    }
    uv_timer_init(outer, &hangups->timer);
    uv_prepare_init(&beat->loop, &hangups->before_round);
    hangups->timer.data = hangups->before_round.data = hangups;
    uv_prepare_start(&hangups->before_round, notice_all);
    return true;
}

void hangups_stop(Hangups *hangups)
{
    hangups->turns = hangups->waiting.count;
    resume_waiting(hangups);
    uv_close((uv_handle_t *)&hangups->timer, NULL);
    uv_close((uv_handle_t *)&hangups->before_round, NULL);
    close(hangups->epoll);
    hangups->epoll = -1;
}

void hangups_watch(Hangups *hangups, Hangup *hangup, struct lws *wsi)
{
    *hangup = (Hangup){.wsi = wsi};
    /* If the kernel has no room for this, the socket merely closes out of turn. */
    epoll_ctl(hangups->epoll, EPOLL_CTL_ADD, lws_get_socket_fd(wsi),
              &(struct epoll_event){EPOLLRDHUP | EPOLLONESHOT, {.ptr = hangup}});
}

void hangups_forget(Hangups *hangups, Hangup *hangup)
{
    lws_dll2_remove(&hangup->place);
    if (hangups->epoll >= 0)
        epoll_ctl(hangups->epoll, EPOLL_CTL_DEL, lws_get_socket_fd(hangup->wsi), NULL);
}
