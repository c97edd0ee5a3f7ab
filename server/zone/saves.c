#include "zone/saves.h"

#include <string.h>

#include "base/log.h"
#include "game/character.h"
#include "game/growth.h"
#include "game/holdings.h"
#include "protocol/message.h"
#include "zone/deliveries.h"
#include "zone/residents.h"
#include "zone/scripting.h"

enum {
    /* Position, health and cooldowns are promised to be at most 10 s old. Characters take turns to
     * be swept, so that no tick packs them all. More turns would mean more syncs. */
    SWEEP_TURNS = 18,
    SWEEP_TURN_MS = 500,
    PAUSE_AFTER_MS = 2000,
};

static void set_paused(Zone *zone, bool paused)
{
    if (zone->world->paused == paused)
        return;
    game_set_paused(zone->world, paused);
    if (paused)
        log_warning("%s is paused, since the database does not answer", zone->key);
    else
        log_info("%s has resumed", zone->key);
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        resident->viewer.vitals_changed = true;
        /* One who is half way through a portal has no vitals here. */
        if (paused && resident->connected && resident->state == RESIDENT_RELEASING)
            deliveries_add_refusal(zone, recipient_of(resident), 0, REASON(PAUSED));
    }
}

static void empty_parcel(Parcel *parcel)
{
    parcel->saves.count = parcel->ledger.count = parcel->applied.count = 0;
    parcel->promises.count = parcel->notices.count = 0;
    parcel->state = (ProtobufCBinaryData){0};
    arena_reset(&parcel->arena);
}

static void free_parcel(Parcel *parcel)
{
    array_free(&parcel->saves);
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
    saves->lease.zone = zone->key;
    saves->lease.epoch = epoch;
    saves->resends_ms = 0;
    saves->any_wanted = false;
}

void saves_free(Saves *saves)
{
    free_parcel(&saves->next);
    free_parcel(&saves->sent);
    arena_free(&saves->scratch);
}

void saves_want(Zone *zone, Resident *resident)
{
    resident->wants_save = zone->saves.any_wanted = true;
}

/* Records the resident's place and condition in `saved`. True if they differ from what was there.
 */
static bool record_condition(Zone *zone, Resident *resident)
{
    Arena *scratch = &zone->saves.scratch;
    const Pb__SavedCharacter *condition =
        character_save_condition(zone->world, resident->player, scratch);
    ProtobufCBinaryData packed = message_pack(&condition->base, scratch);
    bool differs = packed.len != resident->saved.size ||
                   memcmp(packed.data, resident->saved.bytes, packed.len) != 0;
    resident->saved.size = 0;
    buffer_append(&resident->saved, packed.data, packed.len);
    arena_reset(scratch);
    return differs;
}

static void add_save(Zone *zone, const Resident *resident, bool releases)
{
    Parcel *next = &zone->saves.next;
    Pb__Save *save = message_new(&next->arena, pb__save);
    save->character = resident->character;
    save->release = releases;
    array_push(&next->saves, save);
    if (!resident->player)
        return;
    const Pb__SavedCharacter *state =
        character_save(zone->world, resident->player, &zone->saves.scratch);
    save->state = message_pack(&state->base, &next->arena);
    /* The batch may outlast the content. */
    save->zone = arena_copy_text(&next->arena, state->zone);
    save->safe_zone = arena_copy_text(&next->arena, state->safe_zone);
    arena_reset(&zone->saves.scratch);
}

static void add_promise(Zone *zone, const Resident *resident, bool releases)
{
    Parcel *next = &zone->saves.next;
    Promise promise = {resident->character, resident->connection, .edition = zone->content->edition,
                       .releases = releases};
    if (resident->player) {
        Pb__Update update = PB__UPDATE__INIT;
        update.holdings = holdings_take(zone->world, resident->player, &zone->saves.scratch);
        update.holdings->ack = resident->sequence;
        promise.level = (int32_t)update.holdings->level;
        promise.holdings = message_pack(&update.base, &next->arena);
        arena_reset(&zone->saves.scratch);
    }
    array_push(&next->promises, promise);
}

void saves_release(Zone *zone, Resident *resident)
{
    add_save(zone, resident, true);
    add_promise(zone, resident, true);
    zone->saves.any_wanted = true;
}

void saves_add_entry(Zone *zone, const Pb__LedgerEntry *entry)
{
    Parcel *next = &zone->saves.next;
    Pb__LedgerEntry *copy = arena_copy(&next->arena, entry, sizeof *entry);
    copy->about = arena_copy_text(&next->arena, entry->about);
    copy->item = arena_copy_text(&next->arena, entry->item);
    array_push(&next->ledger, copy);
}

void saves_add_applied(Zone *zone, Resident *resident, uint64_t id, const Pb__Notice *notice)
{
    Parcel *next = &zone->saves.next;
    array_push(&next->applied, id);
    array_push(&next->notices,
               (PromisedNotice){resident->character, message_copy(&notice->base, &next->arena)});
    saves_want(zone, resident);
}

/* Whether one of the character's turns has come since the last sweep. */
static bool is_due_for_sweep(const Saves *saves, uint64_t character, int64_t turn)
{
    int64_t turns_ago = (turn + SWEEP_TURNS - (int64_t)(character % SWEEP_TURNS)) % SWEEP_TURNS;
    return turn - turns_ago > saves->swept_turn;
}

/* All that changed of value goes together, so no batch can hold half an exchange. */
static void gather_saves(Zone *zone, int64_t turn)
{
    Saves *saves = &zone->saves;
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        if (!resident->player ||
            (!resident->wants_save && !is_due_for_sweep(saves, resident->character, turn)))
            continue;
        if (record_condition(zone, resident) || resident->wants_save)
            add_save(zone, resident, false);
        if (resident->wants_save)
            add_promise(zone, resident, false);
        resident->wants_save = false;
    }
    saves->next.state = scripting_take_changes(zone, &saves->next.arena);
    saves->any_wanted = false;
    saves->swept_turn = turn;
}

/* Makes the next parcel the batch in flight, if it saves anything. */
static void seal_batch(Saves *saves, int64_t now_ms)
{
    if (!saves->next.saves.count && !saves->next.state.len) {
        /* A zone at rest gives back the room that its busiest moment took. */
        saves_free(saves);
        return;
    }
    Parcel empty = saves->sent;
    saves->sent = saves->next;
    saves->next = empty;

    Pb__Batch *batch = message_new(&saves->sent.arena, pb__batch);
    batch->lease = &saves->lease;
    batch->saves = saves->sent.saves.items;
    batch->n_saves = saves->sent.saves.count;
    batch->ledger = saves->sent.ledger.items;
    batch->n_ledger = saves->sent.ledger.count;
    batch->applied = saves->sent.applied.items;
    batch->n_applied = saves->sent.applied.count;
    batch->state = saves->sent.state;
    saves->lease.sequence++;
    saves->batch = batch;
    saves->sent_ms = saves->resends_ms = now_ms;
}

void saves_send(Zone *zone)
{
    Saves *saves = &zone->saves;
    int64_t now_ms = zone->world->now_ms;
    int64_t turn = now_ms / SWEEP_TURN_MS;
    if (saves->lease.epoch && !saves->batch && (turn > saves->swept_turn || saves->any_wanted)) {
        gather_saves(zone, turn);
        seal_batch(saves, now_ms);
    }
    /* A quiet zone has no batch to miss, and would let a player into a portal that cannot end. */
    set_paused(zone, bus_is_home_away(zone->bus) ||
                         (saves->batch && now_ms - saves->sent_ms >= PAUSE_AFTER_MS));

    if ((saves->lease.epoch && !saves->batch) || now_ms < saves->resends_ms)
        return;
    saves->resends_ms = now_ms + RESEND_MS;
    if (saves->batch)
        bus_post(zone->bus, ADDRESS_STORE, LETTER(BATCH, batch, saves->batch, zone->address));
    else
        bus_post(zone->bus, zone->opens_through, LETTER(OPEN, open, &saves->lease, zone->address));
}

static void send_notice(Zone *zone, PromisedNotice promised)
{
    const Resident *resident = table_get(&zone->by_character, promised.character);
    Pb__Update update = PB__UPDATE__INIT;
    update.notices = &promised.notice;
    update.n_notices = 1;
    if (resident->connected)
        deliveries_add_update(zone, recipient_of(resident), &update);
}

static void keep_promise(Zone *zone, Promise promise)
{
    Resident *resident = table_get(&zone->by_character, promise.character);
    if (resident->player && promise.edition == zone->content->edition)
        growth_confirm_level(zone->world, resident->player, promise.level);
    /* A newer socket gets its own with its view, which may already have come from another zone.
     * So does a client whose catalogue is of another edition. */
    if (resident->connected && resident->connection == promise.connection && promise.holdings.len &&
        resident->viewer.edition == promise.edition)
        deliveries_add_packed(zone, recipient_of(resident), promise.holdings);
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
