/* courier.h: carries letters to and from the store, and delays, loses and repeats some.
 * As on the bus, one sender's letters to one address stay in order. */
#pragma once

#include "bus/bus.h"
#include "common.h"

enum { LANES = 16 };

typedef struct {
    Address to;
    int64_t due_ms;
    ProtobufCBinaryData letter;
} Envelope;

typedef struct {
    Mailbox *mailbox; /* at ADDRESS_STORE */
    ARRAY(Envelope) envelopes;
    /* When the latest letter is due, each way, for the addresses that share a lane. */
    int64_t to_store_ms[LANES], from_store_ms[LANES];
} Courier;

void courier_open(Simulation *sim);
void courier_close(Simulation *sim);

/* Collects what has been posted to the store, and delivers what is due. */
void courier_run(Simulation *sim);
/* Holds up the letters from that address to the store, or else those coming back. */
void courier_stall(Simulation *sim, Address address, bool to_store, int64_t for_ms);
/* Loses all that is on its way. */
void courier_forget(Simulation *sim);
