/* trails.h: what each player saw come, go and walk in a tick.
 * Whether a player sees something follows from their two tiles alone, so no lists of watchers are
 * kept: comparing that before and after the tick gives every arrival and departure. */
#pragma once

#include "game/world.h"

/* What has moved since the world settled, arranged for each player to look through. */
typedef struct {
    Sectors walkers;
    int32_t longest_walk;
    ARRAY(Entity *) leapers; /* These are few, and may have come from anywhere. */
} Trails;

/* One player's. It is filled for each in turn, and so stays in the cache. */
typedef struct {
    ARRAY(uint32_t) steps, departures;
    ARRAY(Entity *) arrivals;
} Sightings;

Trails trails_create(const Grid *grid);
void trails_destroy(Trails *trails);
void sightings_free(Sightings *sightings);

/* Call both within a tick, with nothing moving between them. */
void trails_gather(Trails *trails, const World *world);
void trails_clear(Trails *trails, const World *world);

/* These replace the sightings with those of a player who has walked between the tiles, or who has
 * just come to one. */
void trails_watch(const Trails *trails, const World *world, Tile from, Tile to, Sightings *seen);
void trails_look_afresh(const World *world, Tile tile, Sightings *seen);
