#include "zone/pulse.h"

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

static void post(Pulse *pulse, Zone *zone)
{
    qsort(pulse->ticks_us, pulse->tick_count, sizeof *pulse->ticks_us, compare_times);
    Pb__Pulse message = PB__PULSE__INIT;
    message.zone = message_text(zone->def->key);
    if (pulse->tick_count) {
        message.tick_p50_us = pulse->ticks_us[pulse->tick_count / 2];
        message.tick_max_us = pulse->ticks_us[pulse->tick_count - 1];
    }
    message.store_ms = (uint32_t)((pulse->longest_wait_us + 999) / 1000);
    message.paused = zone->world->paused;
    list_players(zone, &message);
    bus_post(zone->bus, ADDRESS_SOCIAL, LETTER(PULSE, pulse, &message, zone->address));
    arena_reset(&zone->scratch);
}

void pulse_add_tick(Pulse *pulse, int64_t took_us)
{
    pulse->ticks_us[pulse->tick_count++] = (uint32_t)min64(took_us, UINT32_MAX);
}

void pulse_post_when_due(Pulse *pulse, Zone *zone, int64_t now_us)
{
    bool is_due =
        pulse->tick_count == PULSE_TICKS || (pulse->tick_count && now_us >= pulse->due_us);
    bool has_emptied = pulse->due_us && !zone->residents.count;
    if (!is_due && !has_emptied)
        return;
    post(pulse, zone);
    pulse->tick_count = 0;
    pulse->longest_wait_us = 0;
    pulse->due_us = zone->residents.count ? now_us + SECOND_US : 0;
}
