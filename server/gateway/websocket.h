/* websocket.h: libwebsockets on our loop, fed with sockets that libmicrohttpd accepted.
 * It delivers whole binary messages, and closes a peer that sends too much, too often, or nothing.
 * Threads: the loop's. */
#pragma once

#include <stdbool.h>
#include <uv.h>

#include "protocol/client.pb-c.h"

typedef struct WebSockets WebSockets;
typedef struct WebSocket WebSocket;

typedef struct {
    void (*received)(void *owner, const uint8_t *bytes, size_t size);
    /* The WebSocket is gone. Never called from within one of the functions below. */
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
WebSocket *websocket_adopt(WebSockets *all, int fd, const char *key);
/* The handlers hear of a socket once it has an owner. */
void websocket_set_owner(WebSocket *socket, void *owner);
/* False, with nothing sent, while the peer has yet to take an earlier message. */
bool websocket_send(WebSocket *socket, const uint8_t *bytes, size_t size);
bool websocket_is_backed_up(const WebSocket *socket);
/* The owner hears no more of it. */
void websocket_close(WebSocket *socket, Pb__Close code);
