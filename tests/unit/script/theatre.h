/* theatre.h: the stage of game/stage.h, in a pack of scripts that is made in memory.
 * The pack is `built`. Its zone is 20 by 12 tiles, with a wall at 19,0, and has:
 *   the spawn at 1,1          the NPC `baker` at 2,1     the station `well` at 1,2
 *   a `goblin` at 6,1         the areas `door` at 10,1, `desk` at 10,4 and `table` at 14,4
 *   the levers `left` at 0,1 and `right` at 1,0          the gate `vault` at 5,10
 * The baker links to the gate. Each of baker, well, goblin, desk, left, the zone `hall` and the
 * item `whistle` has the script of its name, if the test has written one. There are also the item
 * `bread`, the NPC `visitor`, and the station `crumbs`. */
#pragma once

#include <string.h>

#include "content/faults.h"
#include "game/stage.h"
#include "script/scripts.h"

extern Scripts *scripts;

/* As scripts/NAME.lua. */
void theatre_write(const char *name, const char *source);
void theatre_write_file(const char *path, const char *text);
/* Loads the packs. The result is the caller's to release; or NULL. */
const Content *theatre_load(Faults *faults);
/* Opens the zone, lets a player in, and runs a tick. */
Player *theatre_open(void);
/* Carries the world over to a fresh load. Returns the first player. */
Player *theatre_reload(void);
void theatre_close(void);
/* With that as the body of the zone's on_enter(self, player). Its first line is line 1. */
Player *theatre_try(const char *body);

/* Walks up to the first of that kind, or to the part with that alias, and runs until it answers. */
void theatre_approach(Player *player, const char *name);
/* From 1. */
void theatre_choose(Player *player, uint32_t choice);
/* The first that is present of that kind, or the part with that alias; or NULL. */
Entity *theatre_find(const char *name);

/* All that has been printed since the last call, with | between lines. */
const char *theatre_printed(void);
/* Every fault, as PLACE: TEXT, with | between. */
const char *theatre_faults(void);
/* The player's conversation: its pages with | between, and then each choice in brackets. */
const char *theatre_shown(const Player *player);

#define assert_printed(expected)                                                                   \
    do {                                                                                           \
        ck_assert_str_eq(theatre_faults(), "");                                                    \
        const char *printed = theatre_printed();                                                   \
        ck_assert_str_eq(printed, expected);                                                       \
    } while (0)
#define assert_fault(part)                                                                         \
    ck_assert_msg(strstr(theatre_faults(), part), "the faults are \"%s\"", theatre_faults())
