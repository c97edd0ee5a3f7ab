#include "zone/playtests.h"

static void end(Playtests *playtests, size_t index)
{
    RunningPlaytest *running = &playtests->running.items[index];
    playtest_finish(running->playtest);
    library_drop_draft(playtests->library, running->number);
    *running = playtests->running.items[--playtests->running.count];
}

void playtests_start(Playtests *playtests, Address address, const Pb__Playtest *start)
{
    for (size_t i = playtests->running.count; i-- > 0;)
        if (playtests->running.items[i].builder == start->builder)
            end(playtests, i);
    const Content *draft = library_borrow_draft(playtests->library, start->number);
    Playtest *playtest = playtest_start(playtests->bus, address, draft, start, playtests->limits);
    array_push(&playtests->running,
               (RunningPlaytest){playtest, start->number, start->builder, address});
}

Address playtests_address(const Playtests *playtests, uint32_t number)
{
    for (size_t i = 0; i < playtests->running.count; i++)
        if (playtests->running.items[i].number == number)
            return playtests->running.items[i].address;
    return ADDRESS_NONE;
}

void playtests_forward_join(const Playtests *playtests, const Pb__Letter *letter)
{
    Address address = playtests_address(playtests, letter->join->playtest);
    if (address) {
        bus_post(playtests->bus, address, letter);
        return;
    }
    Pb__Redirect redirect = PB__REDIRECT__INIT;
    redirect.connection = letter->join->connection;
    redirect.cause = PB__REDIRECT__CAUSE__PLAYTEST_OVER;
    bus_post(playtests->bus, letter->from, LETTER(REDIRECT, redirect, &redirect, ADDRESS_HOST));
}

void playtests_end(Playtests *playtests, Address address)
{
    for (size_t i = playtests->running.count; i-- > 0;)
        if (playtests->running.items[i].address == address)
            end(playtests, i);
}

void playtests_end_all(Playtests *playtests)
{
    while (playtests->running.count)
        end(playtests, 0);
    array_free(&playtests->running);
}
