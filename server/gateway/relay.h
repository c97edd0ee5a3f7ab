/* relay.h: what passes along a link: commands up to the zone, and updates down to the client.
 * Threads: the loop's. */
#pragma once

#include "gateway/link.h"
#include "protocol/dispatch.h"

/* A malformed command ends the link. */
void relay_command(Link *link, const uint8_t *bytes, size_t size);
void relay_update(Link *link, Address zone, const Dispatch *dispatch);

/* These come from no zone. The link has a socket. */
void relay_refusal(Link *link, uint32_t sequence, Pb__Refusal__Reason reason);
void relay_notice(Link *link, Pb__Notice *notice);
