/* guests.h: the invitations to parties that wait for a person's answer. Private to social/.
 * Contract: no invitation stands in another's way. One from a player who is ignored is kept and
 * ends like any other, but is never shown, so its sender cannot tell it from one left unanswered.
 */
#pragma once

#include "protocol/result.h"
#include "social/state.h"

Result guests_invite(Hub *hub, Person *guest, const Person *inviter);
/* The one that the guest is to answer next, or NULL. */
const Invitation *guests_shown(const Person *guest);

/* These two end the invitation from the player of that name, and give its sender, or 0 if there is
 * none. Only declining tells the sender. */
uint64_t guests_take(Hub *hub, Person *guest, const char *name);
uint64_t guests_decline(Hub *hub, Person *guest, const char *name);
/* Declines those that lapse by then, which may be CLOCK_NEVER. */
void guests_lapse(Hub *hub, Person *guest, int64_t by_ms);
