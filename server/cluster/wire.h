/* wire.h: this node's connection to NATS, which mends itself. Threads: any. */
#pragma once

#include <nats/nats.h>

#include "base/buffer.h"
#include "bus/address.h"
#include "cluster/settings.h"
#include "cluster/trouble.h"

typedef struct Wire Wire;
typedef struct Ear Ear;

typedef struct {
    char text[128];
} Subject;

/* NULL if no server would have us. */
Wire *wire_open(const ClusterSettings *settings, const char *name, Trouble *trouble);
/* Sends what is left. Nothing else uses libnats any more. */
void wire_close(Wire *wire);
bool wire_is_connected(const Wire *wire);
/* True once the servers will have us no more, and it has stopped mending itself. */
bool wire_has_ended(const Wire *wire, Trouble *trouble);
natsConnection *wire_connection(const Wire *wire);
const char *wire_world(const Wire *wire);

/* Where a node takes one kind of message. Nodes of different protocols have different ones. */
Subject wire_subject(const Wire *wire, Node node, const char *topic);
/* The most that a message can carry, with room left for a few numbers. */
size_t wire_piece_max(const Wire *wire);

/* It may wait for the socket, and the message may be lost. */
void wire_send(Wire *wire, const char *subject, const void *bytes, size_t size);
/* Appends the answer. False if none came in time. */
bool wire_ask(Wire *wire, const char *subject, const Buffer *question, int64_t patience_ms,
              Buffer *answer);

/* Called for one message at a time, on a thread of that subject's own. */
typedef void Hearer(void *context, natsMsg *message);

Ear *wire_listen(Wire *wire, const char *subject, Hearer *hear, void *context);
/* Once this returns, the hearer is not running, and never will be. NULL is allowed. */
void wire_stop_listening(Ear *ear);
