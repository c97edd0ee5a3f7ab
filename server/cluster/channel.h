/* channel.h: the order of what crosses between this node and one other. NATS may lose, repeat or
 * reorder messages. A channel passes bundles on whole, in order and at most once, and has both of
 * its ends learn of every loss. It does no I/O. A zeroed Channel is new.
 * Threads: one may send while another receives. */
#pragma once

#include "base/buffer.h"
#include "protocol/cluster.pb-c.h"

typedef struct {
    uint64_t sent;
    uint64_t received, their_gaps;
    Buffer bundle; /* as far as it has come */
} Channel;

/* Numbers the next piece of a bundle, from `*offset`, and moves that on. An empty bundle has one.
 */
Pb__Crossing channel_cut(Channel *channel, const Buffer *bundle, size_t piece_max, size_t *offset);

typedef struct {
    bool we_missed;             /* Count it in the `gaps` of all later crossings. */
    bool they_missed;           /* Either is to be acted on before the bundle. */
    ProtobufCBinaryData bundle; /* empty until one is whole; it lasts until the next call */
} Landing;

Landing channel_receive(Channel *channel, const Pb__Crossing *crossing);
void channel_free(Channel *channel);
