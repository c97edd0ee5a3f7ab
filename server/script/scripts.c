#include "script/scripts.h"

#include "script/hooks.h"
#include "script/meter.h"
#include "script/programs.h"
#include "script/tasks.h"
#include "script/things.h"

Scripts *scripts_create(World *world)
{
    Scripts *scripts = mem_new(Scripts);
    scripts->world = world;
    hooks_call_start(scripts);
    cues_note_all(world);
    return scripts;
}

void scripts_destroy(Scripts *scripts)
{
    tasks_free(scripts);
    if (scripts->lua)
        lua_close(scripts->lua);
    for (size_t i = 0; i < scripts->programs.count; i++)
        free(scripts->programs.items[i]);
    array_free(&scripts->programs);
    table_free(&scripts->programs_by_id);
    table_free(&scripts->things);
    free(scripts->first_entities);
    lines_clear(&scripts->faults);
    lines_clear(&scripts->prints);
    free(scripts);
}

void scripts_tick(Scripts *scripts)
{
    hooks_hear(scripts);
    if (scripts->lua) {
        lines_clear(&scripts->prints);
        /* An empty zone may stop at any moment, so nothing that it changed could be saved. */
        if (scripts->player_count && !scripts->world->paused) {
            scripts->clock_ms += TICK_MS;
            meter_begin_tick(&scripts->meter);
            tasks_run(scripts);
            programs_review(scripts);
            hooks_hear(scripts);
        }
        things_sweep(scripts);
        tasks_sweep(scripts);
    }
    scripts->cues_heard = 0;
}

const ScriptLines *scripts_faults(const Scripts *scripts)
{
    return &scripts->faults;
}

const ScriptLines *scripts_prints(const Scripts *scripts)
{
    return &scripts->prints;
}

size_t scripts_bytes(const Scripts *scripts)
{
    return scripts->meter.total_bytes;
}
