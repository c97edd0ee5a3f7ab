/* docs/architecture.md lists the behaviours of libwebsockets that this file relies on. */
#include "gateway/websocket.h"

#include <assert.h>
#include <fcntl.h>
#include <libwebsockets.h>
#include <string.h>

#include "base/buffer.h"
#include "base/log.h"
#include "base/memory.h"
#include "gateway/beat.h"
#include "gateway/conduct.h"
#include "gateway/tcp.h"

enum {
    MESSAGE_BYTES_MAX = 2048,
    SEND_BUFFER_BYTES = 32768, /* By default, a stalled reader would be noticed after megabytes. */
    SEND_BYTES_MAX = 256 << 10,
    FAREWELL_MS = 1000,
};

struct WebSocket {
    WebSockets *all;
    size_t index; /* in all->sockets */
    struct lws *wsi;
    void *owner;  /* NULL once it has been told, or has closed the socket itself */
    bool closing; /* After this, libwebsockets would send data behind its close frame. */
    bool receiving;
    Conduct conduct;
    Buffer fragments;
};

struct WebSockets {
    uv_loop_t *loop;
    Beat beat;                   /* libwebsockets has its loop */
    struct lws_context *context; /* libwebsockets clears it when it has finished with it */
    WebSocketHandlers handlers;
    ARRAY(WebSocket *) sockets;
    WebSocket *adopting;
    Buffer frame;
    uv_timer_t timer;
    bool stopping;
};

static int64_t now_ms(const WebSockets *all)
{
    return (int64_t)uv_now(all->loop);
}

static void tell_owner_closed(WebSocket *socket)
{
    void *owner = socket->owner;
    socket->owner = NULL;
    if (owner)
        socket->all->handlers.closed(owner);
}

void websocket_close(WebSocket *socket, Pb__Close code)
{
    socket->owner = NULL;
    if (socket->closing)
        return;
    socket->closing = true;
    lws_close_reason(socket->wsi, (enum lws_close_status)code, NULL, 0);
    if (socket->receiving)
        return; /* The callback's result closes it. */
    /* The only way that gets the code out on libuv. It may free `socket`. */
    struct lws_context *context = socket->all->context;
    lws_set_timeout(socket->wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_SYNC);
    lws_cancel_service(context); /* or the timer for the peer's answer is not armed */
}

static void expel(WebSocket *socket, Pb__Close code)
{
    tell_owner_closed(socket);
    websocket_close(socket, code);
}

bool websocket_is_backed_up(const WebSocket *socket)
{
    return socket->closing || lws_partial_buffered(socket->wsi);
}

static bool write_frame(WebSocket *socket, const uint8_t *bytes, size_t size,
                        enum lws_write_protocol kind)
{
    /* Writing behind a partial frame would corrupt the stream. */
    if (websocket_is_backed_up(socket))
        return false;
    /* A crowd's fresh view must fit, or the next update would find the reader behind again. */
    if (size > SEND_BUFFER_BYTES / 2)
        tcp_set_send_buffer(lws_get_socket_fd(socket->wsi), size + SEND_BUFFER_BYTES);
    Buffer *frame = &socket->all->frame;
    frame->size = 0;
    buffer_extend(frame, LWS_PRE);
    buffer_append(frame, bytes, size);
    if (lws_write(socket->wsi, frame->bytes + LWS_PRE, size, kind) < 0) {
        socket->closing = true;
        lws_set_timeout(socket->wsi, PENDING_TIMEOUT_CLOSE_SEND, LWS_TO_KILL_ASYNC);
        lws_cancel_service(socket->all->context);
    } else if (lws_partial_buffered(socket->wsi)) {
        beat_request(&socket->all->beat);
    }
    return true;
}

bool websocket_send(WebSocket *socket, const uint8_t *bytes, size_t size)
{
    return write_frame(socket, bytes, size, LWS_WRITE_BINARY);
}

static void receive(WebSocket *socket, const uint8_t *bytes, size_t size)
{
    Buffer *fragments = &socket->fragments;
    if (!conduct_hear(&socket->conduct, now_ms(socket->all))) {
        expel(socket, PB__CLOSE__CLOSE_TOO_FAST);
    } else if (!lws_frame_is_binary(socket->wsi)) {
        expel(socket, PB__CLOSE__CLOSE_MALFORMED);
    } else if (fragments->size + size + lws_remaining_packet_payload(socket->wsi) >
               MESSAGE_BYTES_MAX) {
        expel(socket, PB__CLOSE__CLOSE_TOO_LARGE);
    } else if (!lws_is_final_fragment(socket->wsi)) {
        buffer_append(fragments, bytes, size);
    } else if (fragments->size) {
        buffer_append(fragments, bytes, size);
        socket->all->handlers.received(socket->owner, fragments->bytes, fragments->size);
        buffer_free(fragments);
    } else {
        socket->all->handlers.received(socket->owner, bytes, size);
    }
}

static void finish_stopping(uv_timer_t *timer)
{
    WebSockets *all = timer->data;
    uv_close((uv_handle_t *)timer, NULL);
    beat_stop(&all->beat);
}

static void forget(WebSocket *socket)
{
    WebSockets *all = socket->all;
    tell_owner_closed(socket);
    WebSocket *last = all->sockets.items[--all->sockets.count];
    all->sockets.items[socket->index] = last;
    last->index = socket->index;
    if (all->adopting == socket)
        all->adopting = NULL;
    buffer_free(&socket->fragments);
    free(socket);
    if (all->stopping && !all->sockets.count && !uv_is_closing((uv_handle_t *)&all->timer))
        uv_timer_start(&all->timer, finish_stopping, 0, 0);
}

/* Happens within websocket_adopt. */
static void establish(struct lws *wsi)
{
    WebSockets *all = lws_context_user(lws_get_context(wsi));
    WebSocket *socket = mem_new(WebSocket);
    *socket = (WebSocket){
        .all = all, .index = all->sockets.count, .wsi = wsi, .conduct.heard_ms = now_ms(all)};
    array_push(&all->sockets, socket);
    lws_set_opaque_user_data(wsi, socket);
    all->adopting = socket;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *session, void *in,
                    size_t size)
{
    (void)session;
    if (reason == LWS_CALLBACK_ESTABLISHED)
        establish(wsi);
    WebSocket *socket = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    if (!socket)
        return 0;

    if (reason == LWS_CALLBACK_RECEIVE && socket->owner && !socket->closing) {
        socket->receiving = true;
        receive(socket, in, size);
        socket->receiving = false;
        return socket->closing ? -1 : 0;
    }
    if (reason == LWS_CALLBACK_RECEIVE_PONG) {
        conduct_hear(&socket->conduct, now_ms(socket->all));
    } else if (reason == LWS_CALLBACK_WS_PEER_INITIATED_CLOSE) {
        socket->closing = true;
        tell_owner_closed(socket);
        return socket->all->stopping ? -1 : 0; /* or it would answer the answer to our farewell */
    } else if (reason == LWS_CALLBACK_CLOSED) {
        lws_set_opaque_user_data(wsi, NULL);
        forget(socket);
    }
    return 0;
}

static bool send_ping(WebSocket *socket)
{
    /* libwebsockets does not report a pong that is empty. */
    return write_frame(socket, (const uint8_t[]){0}, 1, LWS_WRITE_PING);
}

/* libwebsockets' own pings would cost a walk of every connection's timer each. */
static void sweep(uv_timer_t *timer)
{
    WebSockets *all = timer->data;
    for (size_t i = all->sockets.count; i-- > 0;) {
        WebSocket *socket = all->sockets.items[i];
        Verdict verdict =
            conduct_review(&socket->conduct, lws_get_socket_fd(socket->wsi), now_ms(all));
        if (verdict == CONDUCT_SILENT)
            expel(socket, PB__CLOSE__CLOSE_STALLED);
        else if (verdict == CONDUCT_FLOODING)
            expel(socket, PB__CLOSE__CLOSE_TOO_FAST);
        else if (verdict == CONDUCT_WANTS_PING)
            socket->conduct.pinged = send_ping(socket);
    }
    if (all->sockets.count)
        beat_request(&all->beat); /* Before 1.44.2, libuv may hide that it has work. */
}

static void log_library(int level, const char *line)
{
    (void)level;
    /* It says this of every socket that we hand it. */
    if (!strstr(line, "calling service"))
        log_error("libwebsockets: %s", line);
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
        .gid = -1,
        .uid = -1,
        .retry_and_idle_policy = &NO_PINGS,
    });
    if (!all->context) {
        log_error("cannot start libwebsockets: is its libuv plug-in installed?");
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

/* Were libwebsockets to close them, each socket's timer would cost a walk of all the others'. */
static void bid_farewell(WebSocket *socket, Pb__Close code)
{
    const uint8_t close_frame[] = {0x88, 2, (uint8_t)(code >> 8), (uint8_t)code};
    if (!websocket_is_backed_up(socket))
        tcp_finish(lws_get_socket_fd(socket->wsi), close_frame, sizeof close_frame);
    socket->owner = NULL;
    socket->closing = true;
}

void websockets_stop(WebSockets *all, Pb__Close code)
{
    for (size_t i = 0; i < all->sockets.count; i++)
        bid_farewell(all->sockets.items[i], code);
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

WebSocket *websocket_adopt(WebSockets *all, int fd, const char *key)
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
    tcp_send_at_once(duplicate);
    tcp_set_send_buffer(duplicate, SEND_BUFFER_BYTES);

    /* It closes the duplicate if it fails. */
    all->adopting = NULL;
    lws_adopt_socket_readbuf(all->context, duplicate, request, (size_t)size);
    beat_request(&all->beat);
    return all->adopting;
}

void websocket_set_owner(WebSocket *socket, void *owner)
{
    socket->owner = owner;
}
