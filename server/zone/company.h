/* company.h: a zone's side of parties and guilds. It tells social how its players are, and tells
 * the rules and each client what social answers.
 * Contract: a character is not claimed until social has said what party it is in, unless social is
 * silent for long. So Player.party holds from a player's first tick.
 * Threads: the zone's own. */
#pragma once

#include "zone/state.h"

void company_free(Company *company);

/* Asks social for all that it knows of the resident, and again each second until it answers. */
void company_ask(Zone *zone, Resident *resident);
/* The same for everyone, of a social that may have started afresh. */
void company_ask_afresh(Zone *zone);
/* Whether a resident's claim should wait for that answer. */
bool company_is_awaited(const Zone *zone, const Resident *resident);
/* Returns the resident that it was for, or NULL. */
Resident *company_brief(Zone *zone, const Pb__Briefing *briefing);
/* Of a resident who is present. `ties` is NULL if they have none. */
void company_note_ties(Zone *zone, Resident *resident, Pb__Ties *ties);
/* The client has been told to forget its ties and invitation. */
void company_show_afresh(Zone *zone, Resident *resident);

/* For what social did not take. */
static inline Result company_excuse(PostResult result)
{
    return refuse(result == POST_FULL ? REASON(BUSY) : REASON(PAUSED), 0);
}

/* An EVENT_PETITIONED. */
void company_petition(Zone *zone, const Event *event);
/* Call it each tick. */
void company_tend(Zone *zone);
