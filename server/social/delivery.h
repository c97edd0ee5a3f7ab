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
    Address zone;
} Hearer;

void delivery_note_presence(Delivery *delivery, const Pb__Presence *presence);
/* Whether a line from `zone` can go; if not, the speaker is told why. Finds a whisper's hearer. */
bool delivery_admit(Delivery *delivery, Address zone, const Pb__Speech *speech, Hearer *hearer);
/* Of a line that was admitted. Its zone has already delivered one that stays within it. */
void delivery_send(Delivery *delivery, Address zone, const Pb__Speech *speech,
                   const Hearer *hearer);
void delivery_free(Delivery *delivery);
