/* bounds.h: limits of docs/limits.md that hold beyond the rules of a zone. */
#pragma once

enum {
    /* How far a player sees, and hears what is said nearby, in tiles each way. */
    VIEW_X = 16,
    VIEW_Y = 12,
    CHAT_CHARACTERS_MAX = 240,
    PARTY_MAX = 5,
    TICK_MS = 50,
    /* Zones tick at multiples of that or, when they take turns, of this. */
    TURN_MS = 10,
    /* Sockets are read this long before. */
    LEAD_MS = 4,
};
