/* bounds.h: the limits that several of a pack's fields share. docs/limits.md lists them all.
 * They leave room for the rules to work out a blow in 32 bits. */
#pragma once

enum {
    DISPLAY_NAME_MAX = 64, /* characters */
    DESCRIPTION_MAX = 400,
    LEVEL_MAX = 1000,
    POINTS_MAX = 1000000, /* of health or energy, or of experience for a kill */
    DAMAGE_MAX = 100000,
    ARMOUR_MAX = 10000,
    EXPERIENCE_MAX = 1000000000, /* in total */
    COUNT_MAX = 1000,            /* of an item, in a stack, a recipe or a roll of loot */
    PRICE_MAX = 1000000,
    REACH_MAX = 12, /* tiles: a player sees at least this far */
    ROAM_MAX = 100,
    DELAY_MIN_MS = 50, /* one tick */
    DELAY_MAX_MS = 24 * 60 * 60 * 1000,
};
