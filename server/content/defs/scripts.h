/* scripts.h: Lua scripts, as a snapshot holds them. docs/scripts.md says how they are written. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    HOOK_START,
    HOOK_USE,
    HOOK_TALK,
    HOOK_ENTER,
    HOOK_LEAVE,
    HOOK_DEATH,
    HOOK_SIGNAL,
    HOOK_TIMER,
    HOOK_COUNT
} Hook;

/* As scripts write them. It ends with NULL. */
extern const char *const HOOK_NAMES[HOOK_COUNT + 1];

typedef struct {
    uint32_t id;
    const char *path; /* in the stack, such as core/scripts/guard.lua */
    const char *pack; /* in which it lies; the same pointer for all of that pack's */
    const char *code; /* compiled by the loader, so that no zone has to */
    size_t code_size;
    unsigned hooks; /* a bit for each that its source names */
} ScriptDef;

/* `script` may be NULL. */
static inline bool script_names(const ScriptDef *script, Hook hook)
{
    return script && script->hooks >> hook & 1;
}
