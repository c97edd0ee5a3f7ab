/* realm.h: the zones of a pack round one player, on a simulated clock.
 * It stands in for the daemon: the player crosses between worlds only as a packed save. */
#pragma once

#include "game/game.h"

typedef struct {
    World *world;    /* NULL unless the zone is running */
    int64_t left_ms; /* when it last emptied */
    bool was_visited;
} Province;

typedef struct {
    const Content *content;
    Province *provinces; /* by zone */
    Rng rng;
    int64_t now_ms;
    World *world;   /* These two change with every crossing. */
    Player *player; /* Only commands may change it. */
    uint32_t crossings;
    Result last_refusal;
} Realm;

/* With a new character. */
Realm realm_create(const Content *content, uint64_t seed);
/* With a copy of the other's player, where that stands, in a world of its own. */
Realm realm_branch(const Realm *other, uint64_t seed);
void realm_destroy(Realm *realm);

/* Runs the rest of this tick, and any crossing, and begins the next. Returns the monsters killed.
 */
int32_t realm_tick(Realm *realm);
Result realm_command(Realm *realm, const Pb__Command *command);
