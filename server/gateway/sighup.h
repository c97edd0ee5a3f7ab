/* sighup.h: has SIGHUP reload the content. Threads: the loop's. */
#pragma once

#include <uv.h>

#include "api/api.h"

/* Call it first of all. One that comes while the daemon starts then waits, rather than kill it. */
void sighup_hold(void);
void sighup_start(uv_signal_t *handle, uv_loop_t *loop, Api *api);
/* Holds the signal again. */
void sighup_stop(uv_signal_t *handle);
