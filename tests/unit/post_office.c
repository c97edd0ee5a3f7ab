#include "post_office.h"

#include <string.h>

#include "base/clock.h"
#include "protocol/message.h"

PostOffice post_office_open(Bus *bus, Address address)
{
    return (PostOffice){.mailbox = mailbox_open(bus, address, 1 << 20, NULL, NULL)};
}

void post_office_close(PostOffice *office)
{
    mailbox_close(office->mailbox);
    arena_free(&office->arena);
    array_free(&office->unread);
}

static void keep(void *context, const Pb__Letter *letter)
{
    PostOffice *office = context;
    array_push(&office->unread, message_copy(&letter->base, &office->arena));
}

const Pb__Letter *post_office_next(PostOffice *office)
{
    while (!office->unread.count) {
        mailbox_wait(office->mailbox, CLOCK_NEVER);
        mailbox_drain(office->mailbox, keep, office);
    }
    const Pb__Letter **unread = office->unread.items;
    const Pb__Letter *first = unread[0];
    memmove(unread, unread + 1, --office->unread.count * sizeof *unread);
    return first;
}

const Pb__Letter *post_office_await(PostOffice *office, Pb__Letter__KindCase kind)
{
    for (;;) {
        const Pb__Letter *letter = post_office_next(office);
        if (letter->kind_case == kind)
            return letter;
    }
}
