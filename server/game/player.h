/* player.h: what a player does between commands: runs its errand, hits its target, works, recovers.
 */
#pragma once

#include "game/world.h"

/* Returns when it should next act, or NEVER. */
int64_t player_act(World *world, Player *player);
/* Lets it act in this tick. Call after any change to what it should be doing. */
void player_wake(World *world, Player *player);

/* Ends the errand and the work, and forgets the target. */
void player_stop(World *world, Player *player);
/* Ends all that needs someone at the controls: that, and any visit or trade. */
void player_let_go(World *world, Player *player);
/* Tells the player of a wound, which may have killed it. */
void player_suffer(World *world, Player *player);
/* Brings a dead player back, at its safe spawn. */
void player_revive(World *world, Player *player);

bool player_is_in_combat(const World *world, const Player *player);
