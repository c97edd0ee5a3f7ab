/* briefing.h: hears from zones how their players are, and keeps them told of those players'
 * parties. bus.proto says how a lost letter is made up for. Private to social/. */
#pragma once

#include "social/state.h"

void briefing_answer(Hub *hub, Address zone, const Pb__Muster *muster);
/* Takes what the person's zone says of them. */
void briefing_note_member(Hub *hub, Person *person, const Pb__PartyMember *member);
/* The latest of that, without its frame. */
Pb__PartyMember *briefing_portrait(const Person *person, Arena *arena);

/* The person's Fellowship has changed, or that of all in a party. Their zones are told at once. */
void briefing_change(Hub *hub, Person *person);
void briefing_change_party(Hub *hub, const Band *party);
/* Tells a zone again what it has not said that it heard. True until it has. */
bool briefing_tend(Hub *hub, Person *person);
