/* residents.h: how characters come to a zone and leave it. Every letter here may come twice. */
#pragma once

#include "zone/state.h"

void residents_join(Zone *zone, const Pb__Join *join);
void residents_claimed(Zone *zone, const Pb__Claimed *claimed);
void residents_brief(Zone *zone, const Pb__Briefings *briefings);
void residents_order(Zone *zone, Node gateway, const Pb__Order *order);
void residents_leave(Zone *zone, Node gateway, const Pb__Seat *seat);
/* Letters to or from that gateway were lost, so its players are welcomed afresh. */
void residents_greet_again(Zone *zone, Node gateway);
/* It has gone. Its players' characters stay for a while, since they will come by another. */
void residents_lose_gateway(Zone *zone, Node gateway);

/* After each tick: repeats unanswered letters, and releases those who are due to go. */
void residents_tend(Zone *zone);
/* The zone no longer owns the character. Its gateway, if it has one, looks for it again. */
void residents_dismiss(Zone *zone, Resident *resident);
/* Dismisses everyone unsaved, as the world is about to be discarded. */
void residents_dismiss_all(Zone *zone);
void residents_free(Zone *zone);
