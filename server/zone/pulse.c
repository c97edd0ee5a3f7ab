#include "zone/pulse.h"

#include "base/clock.h"
#include "protocol/message.h"

enum { SECOND_US = 1000000 };

void pulse_watch_store(Pulse *pulse, const Zone *zone, int64_t now_us)
{
    if (pulse->batch)
        pulse->longest_wait_us = max64(pulse->longest_wait_us, now_us - pulse->batch_sent_us);
    uint64_t batch = zone->saves.batch ? zone->saves.lease.sequence : 0;
    if (batch != pulse->batch)
        pulse->batch_sent_us = now_us;
    pulse->batch = batch;
}

static int compare_times(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static void list_players(Zone *zone, Pb__Pulse *message)
{
    size_t most = zone->residents.count;
    message->characters = arena_alloc(&zone->scratch, most, sizeof *message->characters);
    message->tiles = arena_alloc(&zone->scratch, 2 * most, sizeof *message->tiles);
    for (size_t i = 0; i < most; i++) {
        const Player *player = zone->residents.items[i]->player;
        if (!player)
            continue;
        message->characters[message->n_characters++] = player->character;
        message->tiles[message->n_tiles++] = (uint32_t)player->body.tile.x;
        message->tiles[message->n_tiles++] = (uint32_t)player->body.tile.y;
    }
}

static PostResult post(Pulse *pulse, Zone *zone)
{
    qsort(pulse->ticks_us, pulse->tick_count, sizeof *pulse->ticks_us, compare_times);
    Pb__Pulse message = PB__PULSE__INIT;
    message.zone = message_text(zone->def->key);
    message.copy = zone->copy;
    if (pulse->tick_count) {
        message.tick_p50_us = pulse->ticks_us[pulse->tick_count / 2];
        message.tick_max_us = pulse->ticks_us[pulse->tick_count - 1];
    }
    message.store_ms = (uint32_t)((pulse->longest_wait_us + 999) / 1000);
    message.paused = zone->world->paused;
    list_players(zone, &message);
    PostResult result =
        bus_post(zone->bus, ADDRESS_SOCIAL, LETTER(PULSE, pulse, &message, zone->address));
    arena_reset(&zone->scratch);
    return result;
}

void pulse_add_tick(Pulse *pulse, int64_t took_us)
{
    pulse->ticks_us[pulse->tick_count++] = (uint32_t)min64(took_us, UINT32_MAX);
}

static bool owes_farewell(const Pulse *pulse, const Zone *zone)
{
    return pulse->due_us && !zone->residents.count;
}

void pulse_post_when_due(Pulse *pulse, Zone *zone, int64_t now_us)
{
    bool is_due =
        pulse->tick_count == PULSE_TICKS || (pulse->tick_count && now_us >= pulse->due_us);
    if (!is_due && !owes_farewell(pulse, zone))
        return;
    /* A later pulse makes up for any but the last, without which the zone would seem stuck. */
    bool owes_another = post(pulse, zone) == POST_FULL || zone->residents.count;
    pulse->tick_count = 0;
    pulse->longest_wait_us = 0;
    pulse->due_us = owes_another ? now_us + SECOND_US : 0;
}

int64_t pulse_retry_ms(const Pulse *pulse, const Zone *zone)
{
    return owes_farewell(pulse, zone) ? pulse->due_us / 1000 : CLOCK_NEVER;
}
