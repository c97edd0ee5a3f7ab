/* pigeonhole.h: a mailbox that the event loop reads. Threads: the loop's. */
#pragma once

#include <uv.h>

#include "bus/bus.h"

typedef struct {
    void (*read)(void *context, const Pb__Letter *letter);
    void *context;
    Mailbox *mailbox;
    uv_async_t letters_posted;
} Pigeonhole;

/* The caller has set `read` and `context`. */
void pigeonhole_open(Pigeonhole *hole, uv_loop_t *loop, Bus *bus, Address address, size_t capacity);
/* It must last until the loop has run on. */
void pigeonhole_close(Pigeonhole *hole);
