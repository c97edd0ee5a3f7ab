/* skills.h: effects and skills, as a snapshot holds them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CHARGE_STEPS_MAX = 8 };

typedef struct {
    int32_t least, most;
} Range;

/* What a worn item or an effect adds. An effect's has no health or energy. */
typedef struct {
    int32_t health, energy, damage, armour;
} Stats;

typedef struct {
    uint32_t id;
    const char *key, *name;
    int32_t duration_ms;
    int32_t every_ms, damage, heal, energy; /* a pulse, and what each does */
    int32_t speed_percent;
    bool stuns;
    Stats stats;
} EffectDef;

typedef enum { TARGET_ENEMY, TARGET_AROUND, TARGET_ALLY, TARGET_SELF } SkillTarget;

typedef enum { MARK_CIRCLE, MARK_RING, MARK_LINE, MARK_CONE, MARK_PATCHES, MARK_ROOM } MarkShape;
typedef enum { AIM_TARGET, AIM_USER, AIM_FOES } MarkAim;

/* The tiles that a monster's attack marks. One that lands at once has a `warning_ms` of 0. */
typedef struct {
    MarkShape shape;
    MarkAim aim;
    int32_t size, width, count, warning_ms;
    bool charges;
} Marking;

typedef struct {
    uint32_t id;
    const char *key, *name;
    const char *family; /* NULL if any weapon will do */
    SkillTarget target;
    int32_t range, radius, cost, cooldown_ms, power_percent, knockback;
    bool needs_sight;
    Range heal;
    const EffectDef *effect;
    int32_t effect_percent; /* its chance */
    Marking marking;
} SkillDef;
