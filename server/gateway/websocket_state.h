/* websocket_state.h: what websocket.c and websockets.c share. Nothing else includes it.
 * docs/architecture.md lists the behaviours of libwebsockets that they rely on. */
#pragma once

#include <libwebsockets.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "gateway/beat.h"
#include "gateway/conduct.h"
#include "gateway/hangups.h"
#include "gateway/websockets.h"

struct WebSocket {
    WebSockets *all;
    struct lws *wsi;
    void *owner;  /* NULL once it has been told, or has closed the socket itself */
    bool closing; /* After this, libwebsockets would send data behind its close frame. */
    bool receiving;
    Hangup hangup;
    Conduct conduct;
    Buffer fragments;
    size_t index; /* in all->sockets */
};

struct WebSockets {
    uv_loop_t *loop;
    Beat beat;                   /* libwebsockets has its loop */
    struct lws_context *context; /* libwebsockets clears it when it has finished with it */
    WebSocketHandlers handlers;
    Hangups hangups;
    ARRAY(WebSocket *) sockets;
    WebSocket *adopting;
    Buffer frame;
    uv_timer_t timer;
    bool stopping;
};

WebSocket *websocket_create(WebSockets *all, struct lws *wsi);
/* Tells the owner, if it has yet to hear. */
void websocket_destroy(WebSocket *socket);
/* Takes one of libwebsockets' callbacks. False if the library is then to close the socket. */
bool websocket_hear(WebSocket *socket, enum lws_callback_reasons reason, const uint8_t *bytes,
                    size_t size);
/* Pings or expels the peer as its conduct deserves, which may destroy the socket. */
void websocket_review(WebSocket *socket);
/* Sends a close frame and ends the stream, unknown to libwebsockets. The owner hears no more. */
void websocket_bid_farewell(WebSocket *socket, Pb__Close code);
