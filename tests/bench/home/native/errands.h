/* errands.h: what gateways and zones ask of home for their players, with no game behind it.
 * Each errand starts as soon as another ends, so home is never without work. */
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/table.h"
#include "bus/bus.h"

typedef enum { SAVES, DEALS, LOGINS, PORTALS, WHISPERS } Errand;

/* In that order, and then NULL. */
extern const char *const ERRAND_NAMES[];

typedef struct {
    uint64_t id, connection;
    const char *name, *cookie;
    size_t zone;
    bool is_busy;
    ProtobufCBinaryData state; /* as the store granted it */
} Character;

typedef struct {
    Pb__Lease lease;
    ARRAY(Character *) waiting; /* for the next batch */
    ARRAY(Character *) saving;  /* in the one that is under way */
} ZoneOfLoad;

typedef struct {
    Bus *bus;
    Address address; /* of every zone, and of the host and the gateway */
    Errand errand;
    ARRAY(Character) characters;
    Table by_id;
    ARRAY(ZoneOfLoad) zones;
    Rng rng;
    Arena scratch;
    size_t opened, entered;
    uint64_t done;
} Load;

/* Opens the zones and has everyone enter. The errands begin when all have. */
void errands_start(Load *load);
/* For mailbox_drain, with a Load. It ends the process at any answer but the one hoped for. */
void errands_read(void *context, const Pb__Letter *letter);
/* Each zone with no batch under way sends what waits. */
void errands_send_batches(Load *load);
