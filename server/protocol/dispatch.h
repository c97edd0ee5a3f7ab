/* dispatch.h: reads a Deliveries letter, an update at a time. */
#pragma once

#include "protocol/bus.pb-c.h"

/* Start it with only `all` set. */
typedef struct {
    const Pb__Deliveries *all;
    size_t taken, offset;

    uint64_t connection;
    ProtobufCBinaryData update;
    bool fresh;
} Dispatch;

/* False when there are no more. */
static inline bool dispatch_next(Dispatch *dispatch)
{
    const Pb__Deliveries *all = dispatch->all;
    if (dispatch->taken == all->n_connections)
        return false;
    size_t index = dispatch->taken++;
    dispatch->connection = all->connections[index];
    dispatch->update =
        (ProtobufCBinaryData){all->sizes[index], all->updates.data + dispatch->offset};
    dispatch->fresh = all->fresh[index];
    dispatch->offset += dispatch->update.len;
    return true;
}
