/* result.h: what a rule answers. A refusal has changed nothing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "protocol/client.pb-c.h"

#define REASON(NAME) PB__REFUSAL__REASON__##NAME

typedef struct {
    Pb__Refusal__Reason reason;
    int64_t detail; /* the number in the message, if it has one */
} Result;

static inline Result ok(void)
{
    return (Result){REASON(NONE), 0};
}

static inline Result refuse(Pb__Refusal__Reason reason, int64_t detail)
{
    return (Result){reason, detail};
}

static inline bool refused(Result result)
{
    return result.reason != REASON(NONE);
}
