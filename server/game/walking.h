/* walking.h: a player's steps, taken one by one or along a path that the server finds. */
#pragma once

#include "game/world.h"

enum {
    STEP_MS = 200,
    /* How far ahead of its time a step may be: networks deliver in bunches. */
    STEP_SLACK_MS = 600,
    WALK_STEPS_MAX = 128,
};

/* How long a step takes this player now. */
int32_t walking_step_ms(const Player *player);
Result walking_step(World *world, Player *player, Direction direction);
/* Takes the next step to `goal`, if it is time for one. */
Result walking_approach(World *world, Player *player, Tile goal);
/* Moves *goal to the nearest tile that the player can walk to, so that a click on a wall leads up
 * to it. False if none is close. */
bool walking_find_footing(const World *world, const Player *player, Tile *goal);
/* Where to arrive at `tile` without hiding another player: there, or else a step from it. */
Tile walking_find_room(const World *world, Tile tile);
/* Sends the player to a place in this zone or another. */
void walking_travel(World *world, Player *player, Destination destination);
