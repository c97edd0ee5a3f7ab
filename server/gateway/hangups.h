/* hangups.h: makes sockets whose peers have gone take turns to close.
 * libwebsockets closes each as soon as it reads the end of its stream, which costs as much as
 * several packets, and one round of its loop would take thousands. So hang-ups are noticed before
 * each round, and all but a few of those sockets are left unread until their turn.
 * Threads: the loop's. */
#pragma once

#include <libwebsockets.h>

#include "gateway/beat.h"

/* One socket's part. It must not move while it is watched. */
typedef struct {
    lws_dll2_t place; /* among the waiting */
    struct lws *wsi;
} Hangup;

typedef struct {
    Beat *beat;
    int epoll; /* reports nothing but hang-ups; -1 once stopped */
    uv_prepare_t before_round;
    uv_timer_t timer;
    size_t turns; /* Some are left over only while nobody waits. */
    lws_dll2_owner_t waiting;
} Hangups;

/* `beat` runs libwebsockets, within `outer`. False, with the cause logged, on failure. */
bool hangups_start(Hangups *hangups, Beat *beat, uv_loop_t *outer);
/* From now on no socket waits. */
void hangups_stop(Hangups *hangups);

void hangups_watch(Hangups *hangups, Hangup *hangup, struct lws *wsi);
/* Call it before the socket's descriptor is closed. */
void hangups_forget(Hangups *hangups, Hangup *hangup);

static inline bool hangup_is_waiting(const Hangup *hangup)
{
    return hangup->place.owner;
}
