/* deliveries.h: updates on their way to the gateway, which gets them all in one letter. */
#pragma once

#include "zone/state.h"

/* `update` lasts until deliveries_post. */
void deliveries_add(Zone *zone, const Resident *resident, ProtobufCBinaryData update, bool fresh);
/* Adds each viewer's update that is due after this tick. */
void deliveries_add_due(Zone *zone);
void deliveries_post(Zone *zone);
