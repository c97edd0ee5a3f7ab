/* post_office.h: lets a test stand at an address of the bus, in place of a thread. */
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "bus/bus.h"

typedef struct {
    Mailbox *mailbox;
    Arena arena;
    ARRAY(const Pb__Letter *) unread;
} PostOffice;

PostOffice post_office_open(Bus *bus, Address address);
void post_office_close(PostOffice *office);

/* Waits for the next letter. It lasts until the office closes. */
const Pb__Letter *post_office_next(PostOffice *office);
/* Likewise, passing over other kinds. */
const Pb__Letter *post_office_await(PostOffice *office, Pb__Letter__KindCase kind);
#define AWAIT(office, KIND) post_office_await(office, PB__LETTER__KIND_##KIND)
