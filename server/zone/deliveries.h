/* deliveries.h: updates on their way to the gateways, each of which gets its own in one letter. */
#pragma once

#include "zone/state.h"

void deliveries_free(Zone *zone);

/* These bypass the viewer. */
void deliveries_add_update(Zone *zone, Recipient to, const Pb__Update *update);
void deliveries_add_packed(Zone *zone, Recipient to, ProtobufCBinaryData update);
void deliveries_add_refusal(Zone *zone, Recipient to, uint32_t sequence,
                            Pb__Refusal__Reason reason);
/* Adds each viewer's update that is due after this tick. */
void deliveries_add_due(Zone *zone);
void deliveries_post(Zone *zone);
