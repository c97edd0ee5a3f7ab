#include "oracle/replies.h"

#include "simulation.h"

void replies_await(Simulation *sim, uint64_t character, uint32_t sequence, Address zone)
{
    array_push(&sim->replies.of[character], (Awaited){sequence, sim->now_ms + TICK_MS, zone});
}

static bool is_answered(const Awaited *awaited, const void *answer)
{
    const Pb__Update *update = answer;
    for (size_t i = 0; i < update->n_refusals; i++)
        if (update->refusals[i]->sequence == awaited->sequence)
            return true;
    return awaited->sequence <= update->ack || awaited->sequence == update->pong;
}

static bool went_to(const Awaited *awaited, const void *zone)
{
    return awaited->zone == *(const Address *)zone;
}

static void settle(Simulation *sim, uint64_t character,
                   bool (*is_settled)(const Awaited *, const void *), const void *context)
{
    Awaited *items = sim->replies.of[character].items;
    size_t *count = &sim->replies.of[character].count, kept = 0;
    for (size_t i = 0; i < *count; i++)
        if (!is_settled(&items[i], context))
            items[kept++] = items[i];
    *count = kept;
}

void replies_read(Simulation *sim, uint64_t character, const Pb__Update *update)
{
    settle(sim, character, is_answered, update);
}

void replies_excuse(Simulation *sim, uint64_t character)
{
    sim->replies.of[character].count = 0;
}

void replies_excuse_zone(Simulation *sim, Address zone)
{
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        settle(sim, character, went_to, &zone);
}

void replies_check(const Simulation *sim)
{
    for (uint64_t character = 1; character <= CHARACTERS; character++) {
        const Awaited *oldest = sim->replies.of[character].items;
        expect(sim, !sim->replies.of[character].count || sim->now_ms < oldest->due_ms,
               "command %u of character %" PRIu64 " has no answer", oldest->sequence, character);
    }
}

void replies_free(Replies *replies)
{
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        array_free(&replies->of[character]);
}
