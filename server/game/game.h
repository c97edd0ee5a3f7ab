/* game.h: how to run a world. Commands go in; trails and events come out.
 * Each tick: game_set_time, any number of commands, entries and exits, game_tick, then read
 * `moved` and `events`, then game_settle. */
#pragma once

#include "game/world.h"
#include "protocol/save.pb-c.h"

/* `content` must outlive it. */
World *game_create(const Content *content, const ZoneDef *zone, uint64_t seed, int64_t now_ms);
void game_destroy(World *world);

/* Time never goes back. The clock is an argument, so a test can skip an hour at no cost. */
void game_set_time(World *world, int64_t now_ms);
/* Call it when saving stops, and when it works again. */
void game_set_paused(World *world, bool paused);
/* Lets everyone act whose time has come. */
void game_tick(World *world);
/* Forgets the trails and events, and frees the players, drops and helpers that have gone. */
void game_settle(World *world);

typedef struct {
    uint64_t character; /* not 0 */
    const char *name;
    const char *look; /* JSON */
} Identity;

/* `saved` is NULL for a new character. Otherwise character_is_sound holds for it. */
Player *game_enter(World *world, Identity identity, const Pb__SavedCharacter *saved);
/* Call it for a player who has gone, or who has gained a `destination`. */
void game_exit(World *world, Player *player);

/* A refusal is reported as an event too. */
Result game_command(World *world, Player *player, const Pb__Command *command);
