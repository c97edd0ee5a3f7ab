#include "zone/saves.h"

#include <string.h>

#include "base/log.h"
#include "game/character.h"
#include "game/growth.h"
#include "game/holdings.h"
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
    game_set_paused(zone->world, paused);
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

static void empty_parcel(Parcel *parcel)
{
    parcel->ledger.count = parcel->applied.count = 0;
    parcel->promises.count = parcel->notices.count = 0;
    arena_reset(&parcel->arena);
}

static void free_parcel(Parcel *parcel)
{
    array_free(&parcel->ledger);
    array_free(&parcel->applied);
    array_free(&parcel->promises);
    array_free(&parcel->notices);
    arena_free(&parcel->arena);
}

static void drop_batch(Saves *saves)
{
    saves->batch = NULL;
    empty_parcel(&saves->sent);
}

void saves_reset(Zone *zone, uint64_t epoch)
{
    Saves *saves = &zone->saves;
    drop_batch(saves);
    empty_parcel(&saves->next);
    pb__lease__init(&saves->lease);
    saves->lease.zone = message_text(zone->def->key);
    saves->lease.epoch = epoch;
    saves->resends_ms = 0;
    saves->any_wanted = false;
}

void saves_free(Saves *saves)
{
    free_parcel(&saves->next);
    free_parcel(&saves->sent);
}

void saves_want(Zone *zone, Resident *resident)
{
    resident->wants_save = zone->saves.any_wanted = true;
}

/* Records the resident's state in `saved`. True if that differs from what was there. */
static bool record(Zone *zone, Resident *resident)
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

static void promise(Zone *zone, const Resident *resident, bool releases)
{
    Parcel *next = &zone->saves.next;
    Pb__Holdings *holdings = NULL;
    if (resident->player) {
        holdings = holdings_take(zone->world, resident->player, &next->arena);
        holdings->ack = resident->sequence;
    }
    array_push(&next->promises,
               (Promise){resident->character, resident->connection, holdings, releases});
}

void saves_release(Zone *zone, Resident *resident)
{
    if (resident->player)
        record(zone, resident);
    promise(zone, resident, true);
    saves_want(zone, resident);
}

void saves_add_entry(Zone *zone, const Pb__LedgerEntry *entry)
{
    Parcel *next = &zone->saves.next;
    array_push(&next->ledger, message_copy(&entry->base, &next->arena));
}

void saves_add_applied(Zone *zone, Resident *resident, uint64_t id, const Pb__Notice *notice)
{
    Parcel *next = &zone->saves.next;
    array_push(&next->applied, id);
    array_push(&next->notices,
               (PromisedNotice){resident->character, message_copy(&notice->base, &next->arena)});
    saves_want(zone, resident);
}

static void add_to_batch(Zone *zone, Pb__Batch *batch, Resident *resident)
{
    Arena *arena = &zone->saves.next.arena;
    Pb__Save *save = message_new(arena, pb__save);
    save->character = resident->character;
    save->state.len = resident->saved.size;
    save->state.data = arena_copy(arena, resident->saved.bytes, resident->saved.size);
    save->zone = message_text(resident->saved_zone);
    save->safe_zone = message_text(resident->saved_safe_zone);
    save->release = resident->state == RESIDENT_RELEASING;
    batch->saves[batch->n_saves++] = save;

    if (resident->wants_save && !save->release)
        promise(zone, resident, false);
    resident->wants_save = false;
}

/* All that changed of value goes together, so no batch can hold half an exchange. */
static void gather_batch(Zone *zone, bool sweep)
{
    Saves *saves = &zone->saves;
    Pb__Batch *batch = message_new(&saves->next.arena, pb__batch);
    batch->lease = &saves->lease;
    batch->ledger = saves->next.ledger.items;
    batch->n_ledger = saves->next.ledger.count;
    batch->applied = saves->next.applied.items;
    batch->n_applied = saves->next.applied.count;
    batch->saves = arena_alloc(&saves->next.arena, zone->residents.count, sizeof *batch->saves);
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        bool changed =
            resident->player && (sweep || resident->wants_save) && record(zone, resident);
        if (changed || resident->wants_save)
            add_to_batch(zone, batch, resident);
    }
    saves->any_wanted = false;

    Parcel empty = saves->sent;
    saves->sent = saves->next;
    saves->next = empty;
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

static void send_notice(Zone *zone, PromisedNotice promised)
{
    const Resident *resident = table_get(&zone->by_character, promised.character);
    Pb__Update update = PB__UPDATE__INIT;
    update.notices = &promised.notice;
    update.n_notices = 1;
    if (resident->connected)
        deliveries_add_update(zone, resident->connection, &update);
}

static void keep_promise(Zone *zone, Promise promise)
{
    Resident *resident = table_get(&zone->by_character, promise.character);
    if (resident->player)
        growth_confirm_level(zone->world, resident->player, (int32_t)promise.holdings->level);
    /* A newer socket gets its own with its view, which may already have come from another zone. */
    if (resident->connected && resident->connection == promise.connection && promise.holdings) {
        Pb__Update update = PB__UPDATE__INIT;
        update.holdings = promise.holdings;
        deliveries_add_update(zone, resident->connection, &update);
    }
    if (promise.releases)
        residents_dismiss(zone, resident);
}

void saves_committed(Zone *zone, const Pb__Lease *lease)
{
    Saves *saves = &zone->saves;
    if (!saves->batch || lease->epoch != saves->lease.epoch ||
        lease->sequence != saves->lease.sequence)
        return;
    for (size_t i = 0; i < saves->sent.notices.count; i++)
        send_notice(zone, saves->sent.notices.items[i]);
    for (size_t i = 0; i < saves->sent.promises.count; i++)
        keep_promise(zone, saves->sent.promises.items[i]);
    drop_batch(saves);
}
