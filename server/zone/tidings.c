#include "zone/tidings.h"

#include "game/standing.h"
#include "protocol/message.h"
#include "zone/deliveries.h"
#include "zone/saves.h"

/* How often a grant looks for room. */
enum { RETRY_MS = 1000 };

void tidings_free(Tidings *tidings)
{
    array_free(&tidings->rows);
    arena_free(&tidings->arena);
}

static bool has_applied(const Tidings *tidings, uint64_t id)
{
    for (size_t i = 0; i < tidings->rows.count; i++)
        if (tidings->rows.items[i].id == id)
            return !tidings->rows.items[i].notice;
    return false;
}

/* The store lists a row until the batch that deletes it commits, and never afterwards. */
static void replace_rows(Tidings *tidings, const Pb__Standing *standing)
{
    Tidings older = *tidings;
    *tidings = (Tidings){.is_staff = older.is_staff, .retries_ms = NEVER};
    for (size_t i = 0; i < standing->n_pending; i++) {
        const Pb__Pending *pending = standing->pending[i];
        PendingRow row = {pending->id, NULL};
        if (!has_applied(&older, row.id)) {
            row.notice = message_copy(&pending->notice->base, &tidings->arena);
            tidings->retries_ms = 0;
        }
        array_push(&tidings->rows, row);
    }
    tidings->owes_duty = older.owes_duty;
    tidings_free(&older);
}

void tidings_receive(Zone *zone, const Pb__Standing *standing)
{
    Resident *resident = table_get(&zone->by_character, standing->character);
    if (!resident || !resident->player)
        return;
    standing_set(zone->world, resident->player, standing);
    Tidings *tidings = &resident->tidings;
    replace_rows(tidings, standing);
    tidings->owes_duty |= tidings->is_staff || standing->duty;
    tidings->is_staff = standing->duty;
    tidings->sprites = standing->duty ? standing->duty->sprites : 0;
    tidings->reports = standing->duty ? standing->duty->reports : 0;
}

static void send_duty(Zone *zone, Resident *resident)
{
    Pb__Duty duty = PB__DUTY__INIT;
    duty.sprites = resident->tidings.sprites;
    duty.reports = resident->tidings.reports;
    Pb__Update update = PB__UPDATE__INIT;
    update.duty = &duty;
    deliveries_add_update(zone, resident->connection, &update);
    resident->tidings.owes_duty = false;
}

static void apply_rows(Zone *zone, Resident *resident)
{
    Tidings *tidings = &resident->tidings;
    tidings->retries_ms = NEVER;
    for (size_t i = 0; i < tidings->rows.count; i++) {
        PendingRow *row = &tidings->rows.items[i];
        if (row->notice && standing_apply(zone->world, resident->player, row->notice)) {
            saves_add_applied(zone, resident, row->id, row->notice);
            row->notice = NULL;
        } else if (row->notice) {
            tidings->retries_ms = zone->world->now_ms + RETRY_MS;
        }
    }
    if (tidings->retries_ms == NEVER)
        arena_free(&tidings->arena);
}

void tidings_tend(Zone *zone)
{
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        /* The gateway drops whatever comes before a fresh view. */
        const Viewer *viewer = viewer_of(resident);
        if (!viewer || viewer->wants_fresh_view)
            continue;
        if (resident->tidings.owes_duty)
            send_duty(zone, resident);
        if (zone->world->now_ms >= resident->tidings.retries_ms)
            apply_rows(zone, resident);
    }
}
