#include "zone/scripting.h"

#include "base/log.h"
#include "protocol/message.h"

void scripting_start(Zone *zone)
{
    zone->scripts = scripts_create(zone->world);
    for (size_t i = 0; i < zone->residents.count; i++)
        zone->residents.items[i]->faults_heard = 0;
}

static void show(Viewer *viewer, const ScriptLines *lines, size_t first)
{
    for (size_t i = first; i < lines->count; i++) {
        Pb__ChatLine line = PB__CHAT_LINE__INIT;
        line.channel = PB__CHANNEL__NPC;
        line.from = lines->items[i].place;
        line.text = lines->items[i].text;
        viewer_add_line(viewer, &line);
    }
}

/* One who comes later hears of the faults too, since most happen as a zone starts. */
static void tell_builders(Zone *zone, const ScriptLines *prints, const ScriptLines *faults)
{
    for (size_t i = 0; i < zone->residents.count; i++) {
        Resident *resident = zone->residents.items[i];
        Viewer *viewer = resident->may_build ? viewer_of(resident) : NULL;
        if (!viewer)
            continue;
        show(viewer, prints, 0);
        show(viewer, faults, resident->faults_heard);
        resident->faults_heard = faults->count;
    }
}

void scripting_tick(Zone *zone)
{
    const ScriptLines *faults = scripts_faults(zone->scripts),
                      *prints = scripts_prints(zone->scripts);
    size_t logged = faults->count;
    scripts_tick(zone->scripts);
    for (; logged < faults->count; logged++)
        log_warning("in %s, %s: %s", zone->key, faults->items[logged].place,
                    faults->items[logged].text);
    if (faults->count || prints->count)
        tell_builders(zone, prints, faults);
    /* An instance's variables end with it. */
    zone->world->has_unsaved_variables &= !zone_is_instanced(zone->def);
    zone->saves.any_wanted |= zone->world->has_unsaved_variables;
}

void scripting_restore(Zone *zone, ProtobufCBinaryData state)
{
    const Pb__SavedZone *saved =
        message_unpack(&pb__saved_zone__descriptor, state.data, state.len, &zone->scratch);
    if (saved)
        variables_load(&zone->world->variables, saved->variables, saved->n_variables);
    else
        log_error("the saved variables of %s are damaged, so it starts with none", zone->key);
}

ProtobufCBinaryData scripting_take_changes(Zone *zone, Arena *arena)
{
    World *world = zone->world;
    if (!world->has_unsaved_variables)
        return (ProtobufCBinaryData){0};
    world->has_unsaved_variables = false;
    Pb__SavedZone saved = PB__SAVED_ZONE__INIT;
    saved.zone = zone->key;
    saved.variables = variables_save(&world->variables, &zone->scratch);
    saved.n_variables = world->variables.count;
    return message_pack(&saved.base, arena);
}
