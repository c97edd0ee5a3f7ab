/* link.h: ties one player's socket to the zone that holds its character, wherever that goes.
 * Logging in and taking a portal are one procedure: ask the store where the character is, then ask
 * that zone to join. Each request is repeated until it is answered.
 * Threads: the loop's. */
#pragma once

#include <uv.h>

#include "base/arena.h"
#include "base/buffer.h"
#include "base/rate.h"
#include "base/table.h"
#include "bus/bus.h"
#include "gateway/websocket.h"
#include "store/sessions.h"

enum { LINK_RESEND_MS = 1000 };

/* What all links share. A link adds itself to both tables, and removes itself when it ends. */
typedef struct {
    uv_loop_t *loop;
    Bus *bus;
    Table by_character, by_connection;
    uint64_t connections;
    Rate departures;
    int64_t turns_end_ms; /* Until then zones tick in turns, since some gateway is strained. */
    Arena arena;          /* for one message at a time */
} Switchboard;

typedef enum { LINK_LOCATING, LINK_JOINING, LINK_PLAYING, LINK_LEAVING } LinkState;

/* One for each character, so that a newer socket takes over the older one's. */
typedef struct {
    Switchboard *board;
    Session session;
    uint64_t connection;
    WebSocket *socket; /* NULL while leaving */
    LinkState state;
    Address zone;    /* the last to say that it held the character */
    bool to_safety;  /* The character's own zone was full. */
    bool redirected; /* since it last joined */
    bool announced;  /* Social knows its zone, or that it has gone. */
    bool is_doubted; /* Its session may have ended without our hearing of it. */
    Buffer pass;     /* to an instance, until it has joined */
    int64_t resends_ms;
    int resends; /* since it last played */

    uint32_t playtest; /* that it is in, in place of the world; or 0 */
    /* Its last socket before it went between the two, and the zone that has yet to let that go. */
    uint64_t former_connection;
    Address former_zone;

    bool awaits_view;  /* Updates mean nothing to the client until a fresh view. */
    int64_t behind_ms; /* since when it has not been reading, or 0 */
} Link;

static inline Address link_sender(const Link *link)
{
    return bus_own(link->board->bus, ADDRESS_GATEWAY);
}

/* Who a socket's player is, and what they ask to join. */
typedef struct {
    Session session;
    uint32_t playtest;   /* or 0 */
    uint64_t connection; /* from home's porter; or 0, for the next of our own */
} Credentials;

/* A link starts with no socket, as one that is leaving. */
Link *link_create(Switchboard *board, uint64_t character, uint64_t connection);
/* Tells nobody. */
void link_destroy(Link *link);
/* Takes the socket, closing any older one, and looks for the character. */
void link_attach(Link *link, WebSocket *socket, Credentials credentials);
/* Letters to or from that node were lost. */
void link_mend(Link *link, Node node);
/* That address, or that whole node, is no more. */
void link_desert(Link *link, Address gone);

/* Each of these may end the link. */
void link_located(Link *link, const Pb__Join *place);
void link_joined(Link *link, uint64_t connection, Address zone);
void link_redirected(Link *link, const Pb__Redirect *redirect, Address zone);
void link_left(Link *link, Address zone);
void link_socket_closed(Link *link);
void link_dismiss(Link *link, Pb__Close code);
/* Call it about every LINK_RESEND_MS. */
void link_tend(Link *link, int64_t wall_ms);
