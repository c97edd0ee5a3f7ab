/* deliveries.h: updates on their way to the gateway, which gets them all in one letter. */
#pragma once

#include "zone/state.h"

void deliveries_free(Outbox *outbox);

/* These bypass the viewer. */
void deliveries_add_update(Zone *zone, uint64_t connection, const Pb__Update *update);
void deliveries_add_packed(Zone *zone, uint64_t connection, ProtobufCBinaryData update);
void deliveries_add_refusal(Zone *zone, uint64_t connection, uint32_t sequence,
                            Pb__Refusal__Reason reason);
/* Adds each viewer's update that is due after this tick. */
void deliveries_add_due(Zone *zone);
void deliveries_post(Zone *zone);
