/* delivery.h: carries world chat and whispers to their hearers' zones, to travel in those players'
 * next updates. Private to social/.
 * Threads: social's. */
#pragma once

#include "base/name.h"
#include "base/rate.h"
#include "base/table.h"
#include "store/store.h"

typedef struct {
    Bus *bus;
    Store *store;
    Table zones; /* each online character's zone, as an Address of its own */
    Rate world_chat;
} Delivery;

typedef struct {
    int64_t id;
    char name[NAME_SIZE];
} Hearer;

void delivery_note_presence(Delivery *delivery, const Pb__Presence *presence);
/* Delivers a line, unless its own `zone` has, and fills in a whisper's hearer. False if it was
 * refused, which the speaker is told. */
bool delivery_pass_on(Delivery *delivery, Address zone, const Pb__Speech *speech, Hearer *hearer);
void delivery_free(Delivery *delivery);
