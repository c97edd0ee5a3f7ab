/* picture.h: what a client knows, from its updates alone. A zeroed Picture knows nothing. */
#pragma once

#include "oracle/deals.h"

typedef enum {
    SIGHT_NONE,
    SIGHT_PLAYER,
    SIGHT_MONSTER,
    SIGHT_NPC,
    SIGHT_SPOT,
    SIGHT_DROP,
    SIGHT_KINDS,
} SightKind;

typedef struct {
    SightKind kind;
    const NpcDef *npc;
    uint64_t character; /* from its latest profile */
} Sight;

typedef struct {
    Pb__Pocket pocket;
    uint32_t slot, count;
    int32_t item;
} Held;

typedef struct {
    const ZoneDef *zone;
    uint32_t edition;
    uint32_t you;
    ARRAY(Sight) sights; /* by entity */

    bool has_holdings;
    ARRAY(Held) held;
    Tally bag; /* with the purse, and without what is inert */
    uint32_t bank_gold;
    Tally carried; /* with what is worn too, and all that is inert as one ware */

    bool is_dead;
    uint32_t target, visiting;
    uint32_t turn, former_turn, choices; /* of its conversation */

    uint64_t party, inviter;

    Pb__Trade__Stage stage;
    uint32_t partner;
    bool i_accept;
    Terms terms, former_terms;
} Picture;

/* Fails if the update speaks of an entity that is not in view, or its receipts do not add up. */
void picture_apply(Simulation *sim, Picture *picture, const Pb__Update *update);
void picture_free(Picture *picture);

/* An entity of that kind in view, or 0. */
uint32_t picture_any(const Picture *picture, SightKind kind, Rng *rng);
/* The trade as it was at that version, if that is one of the last two seen; otherwise NULL. */
const Terms *picture_terms(const Picture *picture, uint32_t version);
