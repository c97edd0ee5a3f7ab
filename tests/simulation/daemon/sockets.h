/* sockets.h: the gateway's real links, with a bot at the end of each in place of a WebSocket.
 * sockets.c defines the functions of gateway/websocket.h that links call, so the real ones are
 * left out of the program. */
#pragma once

#include "common.h"
#include "gateway/link.h"

struct WebSocket {
    Simulation *sim;
    uint64_t character;
    Link *link; /* NULL while it is closed */
    bool has_sent_garbage;
};

typedef struct {
    Mailbox *mailbox; /* at its node's ADDRESS_GATEWAY; NULL once stopped */
    uv_loop_t loop;   /* Links read its time, and nothing else. */
    Switchboard board;
    /* A second login needs a socket while the first is open, so a character's two take turns. */
    WebSocket pairs[CHARACTERS + 1][2];
    int64_t tends_ms;
} Sockets;

void sockets_open(Simulation *sim);
/* Closes every socket, and tells no zone. */
void sockets_stop(Simulation *sim);
/* Reads the gateway's letters, and repeats its unanswered ones. */
void sockets_run(Simulation *sim);

/* The link of the character's open socket, or NULL. */
Link *sockets_link(const Simulation *sim, uint64_t character);
/* Replaces any socket that it has. */
void sockets_connect(Simulation *sim, uint64_t character);
void sockets_disconnect(Simulation *sim, uint64_t character);
/* Likewise for any link that it has, but no zone hears of it. */
void sockets_sever(Simulation *sim, uint64_t character);
/* Disconnects those who were playing there. */
void sockets_close_zone(Simulation *sim, Address zone);
