#include "zone/saves.h"

#include <string.h>

#include "base/log.h"
#include "game/character.h"
#include "protocol/message.h"
#include "zone/deliveries.h"
#include "zone/residents.h"

enum {
    /* Position, health and cooldowns are promised to be at most 10 s old. */
    SWEEP_MS = 9000,
    PAUSE_AFTER_MS = 2000,
};

static void set_paused(Zone *zone, bool paused)
{
    if (zone->world->paused == paused)
        return;
    zone->world->paused = paused;
    if (paused)
        log_warning("%s is paused, since the database does not answer", zone->def->key);
    else
        log_info("%s has resumed", zone->def->key);
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        resident->viewer.vitals_changed = true;
        /* One who is half way through a portal has no vitals here. */
        if (paused && resident->connected && resident->state == RESIDENT_RELEASING)
            deliveries_add_refusal(zone, resident->connection, 0, REASON(PAUSED));
    }
}

static void drop_batch(Saves *saves)
{
    saves->batch = NULL;
    saves->promises.count = 0;
    arena_reset(&saves->arena);
}

void saves_reset(Zone *zone, uint64_t epoch)
{
    Saves *saves = &zone->saves;
    drop_batch(saves);
    pb__lease__init(&saves->lease);
    saves->lease.zone = message_text(zone->def->key);
    saves->lease.epoch = epoch;
    saves->resends_ms = 0;
    saves->any_wanted = false;
}

void saves_free(Saves *saves)
{
    array_free(&saves->promises);
    arena_free(&saves->arena);
}

void saves_want(Zone *zone, Resident *resident)
{
    resident->wants_save = zone->saves.any_wanted = true;
}

bool saves_record(Zone *zone, Resident *resident)
{
    const Pb__SavedCharacter *state = character_save(zone->world, resident->player, &zone->scratch);
    ProtobufCBinaryData packed = message_pack(&state->base, &zone->scratch);
    if (packed.len == resident->saved.size &&
        memcmp(packed.data, resident->saved.bytes, packed.len) == 0)
        return false;
    resident->saved.size = 0;
    buffer_append(&resident->saved, packed.data, packed.len);
    resident->saved_zone = state->zone;
    resident->saved_safe_zone = state->safe_zone;
    return true;
}

static void add_to_batch(Zone *zone, Pb__Batch *batch, Resident *resident)
{
    Saves *saves = &zone->saves;
    Pb__Save *save = arena_new(&saves->arena, Pb__Save);
    pb__save__init(save);
    save->character = resident->character;
    save->state.len = resident->saved.size;
    save->state.data = arena_copy(&saves->arena, resident->saved.bytes, resident->saved.size);
    save->zone = message_text(resident->saved_zone);
    save->safe_zone = message_text(resident->saved_safe_zone);
    save->release = resident->state == RESIDENT_RELEASING;
    batch->saves[batch->n_saves++] = save;

    if (resident->wants_save) {
        Promise promise = {resident->character, NULL};
        if (!save->release)
            promise.holdings = character_holdings(zone->world, resident->player, &saves->arena);
        array_push(&saves->promises, promise);
    }
    resident->wants_save = false;
}

/* All that changed of value goes together, so no batch can hold half an exchange. */
static void gather_batch(Zone *zone, bool sweep)
{
    Saves *saves = &zone->saves;
    Pb__Batch *batch = arena_new(&saves->arena, Pb__Batch);
    pb__batch__init(batch);
    batch->lease = &saves->lease;
    batch->saves = arena_alloc(&saves->arena, zone->residents.count, sizeof *batch->saves);
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        bool changed =
            resident->player && (sweep || resident->wants_save) && saves_record(zone, resident);
        if (changed || resident->wants_save)
            add_to_batch(zone, batch, resident);
    }
    saves->any_wanted = false;

    if (!batch->n_saves) {
        drop_batch(saves);
        return;
    }
    saves->lease.sequence++;
    saves->batch = batch;
    saves->sent_ms = saves->resends_ms = zone->world->now_ms;
}

void saves_send(Zone *zone)
{
    Saves *saves = &zone->saves;
    int64_t now_ms = zone->world->now_ms;
    bool sweep = now_ms >= saves->sweeps_ms;
    if (saves->lease.epoch && !saves->batch && (sweep || saves->any_wanted)) {
        gather_batch(zone, sweep);
        if (sweep)
            saves->sweeps_ms = now_ms + SWEEP_MS;
    }
    set_paused(zone, saves->batch && now_ms - saves->sent_ms >= PAUSE_AFTER_MS);

    if ((saves->lease.epoch && !saves->batch) || now_ms < saves->resends_ms)
        return;
    saves->resends_ms = now_ms + RESEND_MS;
    bus_post(zone->bus, ADDRESS_STORE,
             saves->batch ? LETTER(BATCH, batch, saves->batch, zone->address)
                          : LETTER(OPEN, open, &saves->lease, zone->address));
}

static void keep_promise(Zone *zone, Promise promise)
{
    Resident *resident = table_get(&zone->by_character, promise.character);
    if (!promise.holdings) {
        residents_dismiss(zone, resident);
        return;
    }
    if (resident->player)
        character_confirm(zone->world, resident->player, promise.holdings);
    if (resident->connected) {
        Pb__Update update = PB__UPDATE__INIT;
        update.holdings = promise.holdings;
        deliveries_add_update(zone, resident->connection, &update);
    }
}

void saves_committed(Zone *zone, const Pb__Lease *lease)
{
    Saves *saves = &zone->saves;
    if (!saves->batch || lease->epoch != saves->lease.epoch ||
        lease->sequence != saves->lease.sequence)
        return;
    for (size_t i = 0; i < saves->promises.count; i++)
        keep_promise(zone, saves->promises.items[i]);
    drop_batch(saves);
}
