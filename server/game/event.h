/* event.h: what the rules report, besides movement, for whoever runs the world to pass on. */
#pragma once

#include "game/entity.h"
#include "game/result.h"

typedef enum {
    EVENT_SEEN,     /* Everyone who sees the subject sees `seen`. */
    EVENT_SAID,     /* The player said `line`. */
    EVENT_HEARD,    /* The player alone hears `line`. */
    EVENT_REFUSED,  /* The player's command ended in `refusal`. */
    EVENT_VITALS,   /* The player's health, energy or target changed. */
    EVENT_COOLDOWN, /* The player's `skill` is not ready for a while. */
    EVENT_PROFILE,  /* What others know of the player changed. */
    EVENT_VALUE, /* Something of value changed, which the player may not hear until it is saved. */
    EVENT_KIND_COUNT,
} EventKind;

typedef struct {
    EventKind kind;
    Entity *subject;
    union {
        Pb__Event *seen;
        Pb__ChatLine *line;
        Pb__Refusal *refusal;
        const KnownSkill *skill;
    };
    uint32_t sequence; /* of the command that led to a line */
} Event;
