#include "gateway/sighup.h"

#include <signal.h>

#include "base/log.h"

static void set_mask(int how)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGHUP);
    pthread_sigmask(how, &signals, NULL);
}

void sighup_hold(void)
{
    set_mask(SIG_BLOCK);
}

static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    if (handle->data)
        api_reload(handle->data);
    else
        log_info("this node reloads the content when home does");
}

void sighup_start(uv_signal_t *handle, uv_loop_t *loop, Api *api)
{
    uv_signal_init(loop, handle);
    handle->data = api;
    uv_signal_start(handle, on_signal, SIGHUP);
    set_mask(SIG_UNBLOCK);
}

void sighup_stop(uv_signal_t *handle)
{
    sighup_hold();
    uv_close((uv_handle_t *)handle, NULL);
}
