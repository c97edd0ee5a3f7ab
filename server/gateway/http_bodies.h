/* http_bodies.h: which requests' bodies are kept, and how much of them. Most are small. A file is
 * kept only for a caller who is logged in, and only while all that is held stays within bounds.
 * Out of room, a larger file that is unfinished makes way, so that slow senders cannot hold it all.
 * The rest is read and dropped, since closing early can lose the refusal.
 * Threads: the loop's alone. */
#pragma once

#include "gateway/http_connections.h"

typedef struct {
    size_t held;     /* bytes of files */
    Table uploaders; /* how many of those are each account's */
    Table files;     /* the exchanges that hold them, by address */
} Bodies;

/* Once the headers are in. False if the body is declared too large even to read. */
bool bodies_begin(Exchange *exchange);
/* Adds to exchange->request.body, or sets exchange->refusal. False if it is too large to read on.
 */
bool bodies_receive(Bodies *bodies, Exchange *exchange, const char *bytes, size_t size);
bool bodies_is_too_large(const Exchange *exchange);
void bodies_drop(Bodies *bodies, Exchange *exchange);
/* Once all are dropped. */
void bodies_free(Bodies *bodies);
