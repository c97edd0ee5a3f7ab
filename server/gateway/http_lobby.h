/* http_lobby.h: where upgrades wait, on a gateway node, while home's porter checks their sessions.
 * Threads: the loop's alone. It answers at its node's ADDRESS_DOOR. */
#pragma once

#include "base/table.h"
#include "gateway/http_exchange.h"
#include "gateway/pigeonhole.h"

struct Lobby {
    Bus *bus;
    Pigeonhole letters;
    Table waiting; /* suspended exchanges, by ticket */
    uint64_t tickets;
};

void lobby_open(Lobby *lobby, uv_loop_t *loop, Bus *bus);
/* Fills in exchange->admission and returns true; or suspends the exchange until it has. */
bool lobby_ask(Lobby *lobby, Exchange *exchange);
/* Refuses those that home has kept waiting too long. Call it every second. */
void lobby_refuse_overdue(Lobby *lobby);
/* Refuses all who wait. */
void lobby_close(Lobby *lobby);
