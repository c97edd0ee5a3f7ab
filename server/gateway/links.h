/* links.h: the players' side of the gateway: hands each socket, letter and timer to its link.
 * Threads: the loop's. It answers at its node's ADDRESS_GATEWAY. */
#pragma once

#include <uv.h>

#include "gateway/link.h"

typedef struct Links Links;

/* NULL, with the cause logged, on failure. */
Links *links_start(uv_loop_t *loop, Bus *bus, size_t players_max);
/* Closes every socket, and lets the loop run out. */
void links_stop(Links *links);
/* Call once it has. */
void links_free(Links *links);

/* Upgrades the request on `fd` that carried `key`, replacing the account's earlier socket. The
 * caller still closes `fd`. False if it cannot. */
bool links_accept(Links *links, int fd, const char *key, Credentials credentials);

/* How many sockets are open. */
size_t links_online(const Links *links);
/* To everyone who has a socket. */
void links_notify(Links *links, Pb__Notice *notice);
