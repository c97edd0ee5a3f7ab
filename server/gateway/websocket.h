/* websocket.h: one peer's WebSocket, as its owner sees it.
 * It delivers whole binary messages, and closes a peer that sends too much, too often, or nothing.
 * Threads: the loop's. */
#pragma once

#include <stdbool.h>

#include "protocol/client.pb-c.h"

typedef struct WebSocket WebSocket;

/* The handlers hear of a socket once it has an owner. */
void websocket_set_owner(WebSocket *socket, void *owner);
/* False, with nothing sent, while the peer has yet to take an earlier message. */
bool websocket_send(WebSocket *socket, const uint8_t *bytes, size_t size);
bool websocket_is_backed_up(const WebSocket *socket);
/* The owner hears no more of it. */
void websocket_close(WebSocket *socket, Pb__Close code);
