#include "zone/tidings.h"

#include <string.h>

#include "game/standing.h"
#include "protocol/message.h"
#include "zone/company.h"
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
    *tidings = (Tidings){.duty = older.duty, .retries_ms = NEVER};
    for (size_t i = 0; i < standing->n_pending; i++) {
        const Pb__Pending *pending = standing->pending[i];
        PendingRow row = {pending->id, NULL};
        if (!has_applied(&older, row.id)) {
            row.notice = message_copy(&pending->notice->base, &tidings->arena);
            tidings->retries_ms = 0;
        }
        array_push(&tidings->rows, row);
    }
    tidings_free(&older);
}

/* Only a change is owed. A repeat would tell a moderator that they had just been reported. */
static void replace_duty(Duty *duty, const Pb__Duty *latest)
{
    Duty older = *duty;
    *duty = latest
                ? (Duty){.is_staff = true, .sprites = latest->sprites, .reports = latest->reports}
                : (Duty){0};
    duty->is_owed = older.is_owed || duty->is_staff != older.is_staff ||
                    duty->sprites != older.sprites || duty->reports != older.reports;
}

void tidings_receive(Zone *zone, const Pb__Standing *standing)
{
    Resident *resident = table_get(&zone->by_character, standing->character);
    if (!resident || !resident->player)
        return;
    uint64_t guild = resident->player->guild;
    bool is_renamed = strcmp(resident->player->name, standing->name) != 0;
    standing_set(zone->world, resident->player, standing);
    company_note_ties(zone, resident, standing->ties);
    if ((is_renamed || resident->player->guild != guild) && resident->connected)
        company_ask(zone, resident);
    replace_rows(&resident->tidings, standing);
    replace_duty(&resident->tidings.duty, standing->duty);
    resident->may_build = standing->may_build;
}

static void send_duty(Zone *zone, Resident *resident)
{
    Pb__Duty duty = PB__DUTY__INIT;
    duty.sprites = resident->tidings.duty.sprites;
    duty.reports = resident->tidings.duty.reports;
    Pb__Update update = PB__UPDATE__INIT;
    update.duty = &duty;
    deliveries_add_update(zone, recipient_of(resident), &update);
    resident->tidings.duty.is_owed = false;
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
        if (resident->tidings.duty.is_owed)
            send_duty(zone, resident);
        if (zone->world->now_ms >= resident->tidings.retries_ms)
            apply_rows(zone, resident);
    }
}
