/* websockets.h: libwebsockets on our loop, fed with sockets that libmicrohttpd accepted.
 * Threads: the loop's. */
#pragma once

#include <uv.h>

#include "gateway/websocket.h"

typedef struct WebSockets WebSockets;

typedef struct {
    void (*received)(void *owner, const uint8_t *bytes, size_t size);
    /* The WebSocket is gone. Never called from within a function of this header or websocket.h. */
    void (*closed)(void *owner);
} WebSocketHandlers;

/* NULL, with the cause logged, on failure. */
WebSockets *websockets_start(uv_loop_t *loop, WebSocketHandlers handlers);
/* Closes every socket, and gives the peers a second to answer. The owners hear no more. */
void websockets_stop(WebSockets *all, Pb__Close code);
/* Call after that, once the loop has run out. */
void websockets_free(WebSockets *all);
/* While sockets are busy, they are read only this often: at first, once a tick. */
void websockets_set_beat(WebSockets *all, unsigned period_ms);
/* Those still closing included. */
size_t websockets_count(const WebSockets *all);

/* Answers the upgrade request that carried `key`, on a duplicate of `fd`. NULL on failure. */
WebSocket *websockets_adopt(WebSockets *all, int fd, const char *key);
