/* trails.h: what each player saw come, go and walk in a tick.
 * Whether a player sees something follows from their two tiles alone, so no lists of watchers are
 * kept: comparing that before and after the tick gives every arrival and departure. */
#pragma once

#include "game/world.h"

/* What a player needs to know of most walkers, so that looking reads no entity. */
typedef struct {
    uint32_t rank; /* by band of rows, and then by column */
    uint32_t step; /* as a Moment has it, or 0 if the trail is not one plain step */
    Tile tile;
    Entity *entity;
} Walker;

/* What has moved since the world settled, arranged for each player to look through.
 * A zeroed Trails is empty. */
typedef struct {
    ARRAY(Walker) walkers; /* by rank, and ending with one that outranks every tile */
    int32_t longest_walk;
    ARRAY(Entity *) leapers; /* These are few, and may have come from anywhere. */
} Trails;

/* One player's. It is filled for each in turn, and so stays in the cache. */
typedef struct {
    ARRAY(uint32_t) steps, departures;
    ARRAY(Entity *) arrivals;
} Sightings;

void trails_free(Trails *trails);
void sightings_free(Sightings *sightings);

/* Call it once a tick. Nothing may move between this and the watching. */
void trails_gather(Trails *trails, const World *world);

/* These replace the sightings with those of a player who has walked between the tiles, or who has
 * just come to one. */
void trails_watch(const Trails *trails, const World *world, Tile from, Tile to, Sightings *seen);
void trails_look_afresh(const World *world, Tile tile, Sightings *seen);
