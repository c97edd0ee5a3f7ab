/* dialects.h: the little that a bot must know of each server's protocol. */
#pragma once

#include "wire.h"

enum { STEP_BYTES_MAX = 16 };

/* In the order of workload.js. */
typedef enum { NORTH, EAST, SOUTH, WEST, HEADING_COUNT } Heading;

typedef void RefusalHandler(void *context, uint32_t sequence);

typedef struct {
    const char *name;
    Frame greeting; /* answers the server's first message, unless it is empty */
    /* The frame's payload is `bytes`. */
    Frame (*encode_step)(uint8_t bytes[STEP_BYTES_MAX], Heading heading, uint32_t sequence);
    /* NULL if the server does not say which steps it has refused. */
    void (*find_refusals)(Frame update, RefusalHandler *handler, void *context);
} Dialect;

/* NULL if there is none of that name. */
const Dialect *dialect_named(const char *name);
