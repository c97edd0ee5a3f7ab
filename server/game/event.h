/* event.h: what the rules report, besides movement, for whoever runs the world to pass on. */
#pragma once

#include "game/entity.h"
#include "protocol/bus.pb-c.h"
#include "protocol/result.h"

typedef enum {
    EVENT_SEEN,         /* Everyone who sees the subject sees `seen`. */
    EVENT_SAID,         /* The player said `line`. */
    EVENT_HEARD,        /* The player alone hears `line`. */
    EVENT_REFUSED,      /* The player's command ended in `refusal`. */
    EVENT_VITALS,       /* Something that the player's Vitals tell of changed. */
    EVENT_COOLDOWN,     /* One of the player's skills has a `cooldown`. */
    EVENT_PROFILE,      /* What others know of the player changed. */
    EVENT_TRADE,        /* The player's trade changed. */
    EVENT_CONVERSATION, /* So did their conversation. */
    EVENT_TRAVEL,       /* The player has gained a `destination`. */
    EVENT_PETITIONED,   /* The player made a `request` about a party. */
    EVENT_LEDGER,       /* Goods changed hands, as `entry` says. EVENT_VALUE names the players. */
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
        Cooldown cooldown;
        Pb__LedgerEntry *entry;
        Pb__PartyRequest *request;
    };
    uint32_t sequence; /* of the command that led to a line or a request */
} Event;
