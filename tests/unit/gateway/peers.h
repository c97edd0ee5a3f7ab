/* peers.h: real WebSockets, whose other ends the test holds. */
#pragma once

#include "gateway/websockets.h"

typedef struct {
    WebSocket *socket;
    int fd; /* the peer's end, for the test to close */
} Peer;

/* Its handshake is over, and nothing is left for it to read. */
Peer peer_connect(WebSockets *all);
/* Stops and frees the sockets, and closes their loop. */
void peers_finish(WebSockets *all, uv_loop_t *loop);
