#include "gateway/websocket.h"

#include "gateway/tcp.h"
#include "gateway/websocket_state.h"

enum {
    MESSAGE_BYTES_MAX = 2048,
    SEND_BUFFER_BYTES = 32768, /* By default, a stalled reader would be noticed after megabytes. */
};

static int64_t now_ms(const WebSockets *all)
{
    return (int64_t)uv_now(all->loop);
}

WebSocket *websocket_create(WebSockets *all, struct lws *wsi)
{
    WebSocket *socket = mem_new(WebSocket);
    *socket = (WebSocket){.all = all, .wsi = wsi, .conduct.heard_ms = now_ms(all)};
    tcp_send_at_once(lws_get_socket_fd(wsi));
    tcp_limit_unsent(lws_get_socket_fd(wsi), 0); /* The buffer is the bound, and it may grow. */
    tcp_set_send_buffer(lws_get_socket_fd(wsi), SEND_BUFFER_BYTES);
    hangups_watch(&all->hangups, &socket->hangup, wsi);
    return socket;
}

void websocket_set_owner(WebSocket *socket, void *owner)
{
    socket->owner = owner;
}

static void tell_owner_closed(WebSocket *socket)
{
    void *owner = socket->owner;
    socket->owner = NULL;
    if (owner)
        socket->all->handlers.closed(owner);
}

void websocket_destroy(WebSocket *socket)
{
    tell_owner_closed(socket);
    hangups_forget(&socket->all->hangups, &socket->hangup);
    buffer_free(&socket->fragments);
    free(socket);
}

void websocket_close(WebSocket *socket, Pb__Close code)
{
    socket->owner = NULL;
    if (socket->closing)
        return;
    socket->closing = true;
    if (hangup_is_waiting(&socket->hangup))
        return; /* Nobody is there to read the code. */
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

/* Were libwebsockets to close them, each socket's timer would cost a walk of all the others'. */
void websocket_bid_farewell(WebSocket *socket, Pb__Close code)
{
    const uint8_t close_frame[] = {0x88, 2, (uint8_t)(code >> 8), (uint8_t)code};
    if (!websocket_is_backed_up(socket))
        tcp_finish(lws_get_socket_fd(socket->wsi), close_frame, sizeof close_frame);
    socket->owner = NULL;
    socket->closing = true;
}

bool websocket_is_backed_up(const WebSocket *socket)
{
    return socket->closing || hangup_is_waiting(&socket->hangup) ||
           lws_partial_buffered(socket->wsi);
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

bool websocket_hear(WebSocket *socket, enum lws_callback_reasons reason, const uint8_t *bytes,
                    size_t size)
{
    if (reason == LWS_CALLBACK_RECEIVE && socket->owner && !socket->closing) {
        socket->receiving = true;
        receive(socket, bytes, size);
        socket->receiving = false;
        return !socket->closing;
    }
    if (reason == LWS_CALLBACK_RECEIVE_PONG) {
        conduct_hear(&socket->conduct, now_ms(socket->all));
    } else if (reason == LWS_CALLBACK_WS_PEER_INITIATED_CLOSE) {
        socket->closing = true;
        tell_owner_closed(socket);
        return !socket->all->stopping; /* or it would answer the answer to our farewell */
    }
    return true;
}

static bool send_ping(WebSocket *socket)
{
    /* libwebsockets does not report a pong that is empty. */
    return write_frame(socket, (const uint8_t[]){0}, 1, LWS_WRITE_PING);
}

void websocket_review(WebSocket *socket)
{
    Verdict verdict =
        conduct_review(&socket->conduct, lws_get_socket_fd(socket->wsi), now_ms(socket->all));
    if (verdict == CONDUCT_SILENT)
        expel(socket, PB__CLOSE__CLOSE_STALLED);
    else if (verdict == CONDUCT_FLOODING)
        expel(socket, PB__CLOSE__CLOSE_TOO_FAST);
    else if (verdict == CONDUCT_WANTS_PING)
        socket->conduct.pinged = send_ping(socket);
}
