/* porter.h: home's side of a socket that comes to another node. It checks the session, and numbers
 * the connection, so that all agree which of two sockets is the newer.
 * Threads: the loop's. It answers at ADDRESS_DOOR. */
#pragma once

#include "api/api.h"
#include "gateway/pigeonhole.h"

typedef struct {
    Pigeonhole letters;
    Bus *bus;
    Api *api;
    uint64_t last_connection;
} Porter;

void porter_start(Porter *porter, uv_loop_t *loop, Bus *bus, Api *api);
void porter_stop(Porter *porter);
