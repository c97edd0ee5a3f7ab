#include "gateway/websockets.h"

#include <assert.h>
#include <fcntl.h>
#include <string.h>

#include "base/log.h"
#include "gateway/websocket_state.h"

/* Tells libwebsockets to keep our user and group. Its fields are signed in 4.1, but not in 4.3. */
#define SAME_ID ((__typeof__((struct lws_context_creation_info){0}.uid)) - 1)

enum { SEND_BYTES_MAX = 256 << 10, FAREWELL_MS = 1000 };

static void finish_stopping(uv_timer_t *timer)
{
    WebSockets *all = timer->data;
    uv_close((uv_handle_t *)timer, NULL);
    beat_stop(&all->beat);
}

static void forget(WebSocket *socket)
{
    WebSockets *all = socket->all;
    lws_set_opaque_user_data(socket->wsi, NULL);
    WebSocket *last = all->sockets.items[--all->sockets.count];
    all->sockets.items[socket->index] = last;
    last->index = socket->index;
    if (all->adopting == socket)
        all->adopting = NULL;
    websocket_destroy(socket);
    if (all->stopping && !all->sockets.count && !uv_is_closing((uv_handle_t *)&all->timer))
        uv_timer_start(&all->timer, finish_stopping, 0, 0);
}

/* Happens within websockets_adopt. */
static void establish(struct lws *wsi)
{
    WebSockets *all = lws_context_user(lws_get_context(wsi));
    WebSocket *socket = websocket_create(all, wsi);
    socket->index = all->sockets.count;
    array_push(&all->sockets, socket);
    lws_set_opaque_user_data(wsi, socket);
    all->adopting = socket;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *session, void *in,
                    size_t size)
{
    (void)session;
    WebSocket *socket = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (reason == LWS_CALLBACK_ESTABLISHED)
        establish(wsi);
    else if (socket && reason == LWS_CALLBACK_CLOSED)
        forget(socket);
    else if (socket && !websocket_hear(socket, reason, in, size))
        return -1;
    return 0;
}

/* libwebsockets' own pings would cost a walk of every connection's timer each. */
static void sweep(uv_timer_t *timer)
{
    WebSockets *all = timer->data;
    for (size_t i = all->sockets.count; i-- > 0;)
        websocket_review(all->sockets.items[i]);
    if (all->sockets.count)
        beat_request(&all->beat); /* Before 1.44.2, libuv may hide that it has work. */
}

static void log_library(int level, const char *line)
{
    (void)level;
    /* It says this of every socket that we hand it. */
    if (!strstr(line, "calling service"))
        log_error("libwebsockets: %.*s", (int)strcspn(line, "\n"), line);
}

WebSockets *websockets_start(uv_loop_t *loop, WebSocketHandlers handlers)
{
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "tilehold",
         .callback = on_event,
         .rx_buffer_size = 256,
         .tx_packet_size = SEND_BYTES_MAX},
        {0},
    };
    static const lws_retry_bo_t NO_PINGS;

    WebSockets *all = mem_new(WebSockets);
    all->loop = loop;
    all->handlers = handlers;
    if (!beat_start(&all->beat, loop)) {
        free(all);
        return NULL;
    }
    lws_set_log_level(LLL_ERR, log_library);
    all->context = lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_VALIDATE_UTF8 |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = (void *[]){&all->beat.loop},
        .pcontext = &all->context,
        .user = all,
        .gid = SAME_ID,
        .uid = SAME_ID,
        .retry_and_idle_policy = &NO_PINGS,
    });
    if (!all->context)
        log_error("cannot start libwebsockets: is its libuv plug-in installed?");
    if (!all->context || !hangups_start(&all->hangups, &all->beat, loop)) {
        beat_stop(&all->beat);
        uv_run(loop, UV_RUN_NOWAIT);
        websockets_free(all);
        return NULL;
    }
    uv_timer_init(loop, &all->timer);
    all->timer.data = all;
    uv_timer_start(&all->timer, sweep, CONDUCT_REVIEW_MS, CONDUCT_REVIEW_MS);
    return all;
}

void websockets_stop(WebSockets *all, Pb__Close code)
{
    for (size_t i = 0; i < all->sockets.count; i++)
        websocket_bid_farewell(all->sockets.items[i], code);
    hangups_stop(&all->hangups);
    all->stopping = true;
    uv_timer_start(&all->timer, finish_stopping, all->sockets.count ? FAREWELL_MS : 0, 0);
}

void websockets_free(WebSockets *all)
{
    /* On a loop that is not its own, the first call only starts to close its handles. */
    while (all->context) {
        lws_context_destroy(all->context);
        uv_run(&all->beat.loop, UV_RUN_DEFAULT);
    }
    int busy = uv_loop_close(&all->beat.loop);
    assert(!busy);
    array_free(&all->sockets);
    buffer_free(&all->frame);
    free(all);
}

void websockets_set_beat(WebSockets *all, unsigned period_ms)
{
    all->beat.period_ms = period_ms;
}

size_t websockets_count(const WebSockets *all)
{
    return all->sockets.count;
}

WebSocket *websockets_adopt(WebSockets *all, int fd, const char *key)
{
    /* Only what the handshake needs: libwebsockets drops long requests without a word. */
    char request[256];
    int size = snprintf(request, sizeof request,
                        "GET /ws HTTP/1.1\r\nHost: tilehold\r\nUpgrade: websocket\r\n"
                        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                        "Sec-WebSocket-Key: %.24s\r\n\r\n",
                        key);
    int duplicate = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    if (duplicate < 0)
        return NULL;

    /* It closes the duplicate if it fails. */
    all->adopting = NULL;
    lws_adopt_socket_readbuf(all->context, duplicate, request, (size_t)size);
    beat_request(&all->beat);
    return all->adopting;
}
