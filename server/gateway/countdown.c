#include "gateway/countdown.h"

/* Pages count the seconds between by themselves. The repeats are for those who come in late. */
enum { SECOND_MS = 1000, REPEAT_S = 5 };

static void warn_players(const Countdown *countdown)
{
    Pb__Notice notice = PB__NOTICE__INIT;
    notice.kind = PB__NOTICE__KIND__RESTARTING;
    notice.number = (uint64_t)countdown->left_s;
    links_notify(countdown->links, &notice);
}

static void count_second(uv_timer_t *timer)
{
    Countdown *countdown = timer->data;
    if (!--countdown->left_s || !links_online(countdown->links))
        countdown->end(countdown->context);
    else if (countdown->left_s % REPEAT_S == 0)
        warn_players(countdown);
}

void countdown_start(Countdown *countdown, uv_loop_t *loop)
{
    uv_timer_init(loop, &countdown->timer);
    countdown->timer.data = countdown;
    uv_timer_start(&countdown->timer, count_second, SECOND_MS, SECOND_MS);
    warn_players(countdown);
}

void countdown_stop(Countdown *countdown)
{
    if (countdown->links)
        uv_close((uv_handle_t *)&countdown->timer, NULL);
}
