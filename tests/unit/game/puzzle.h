/* puzzle.h: a stage whose map goes through the real loader, with the parts of tests/fixtures/parts.
 */
#pragma once

#include "game/signals.h"
#include "game/stage.h"

/* Each object is a part's name, or CLASS/NAME; then X,Y or X,Y,WIDTH,HEIGHT; then any KEY=VALUE, as
 * in "gate 3,0,1,2 alias=g". The map has a spawn at 0,0. */
#define PUZZLE(width, height, ...)                                                                 \
    puzzle_open(width, height, (const char *const[]){__VA_ARGS__, NULL})
/* If a puzzle is open already, this carries it over, as a reload does. */
void puzzle_open(int32_t width, int32_t height, const char *const *objects);

TerminalId puzzle_find(const char *alias);
bool puzzle_is_on(const char *alias);
/* That on its first tile. */
Part *puzzle_part(const char *alias);
/* As a script would, and then runs a tick. */
void puzzle_send(const char *alias, bool is_on);
/* The one that was the `index`th to enter, from 0, whatever reloads have come since. */
Player *puzzle_player(size_t index);
int32_t puzzle_count_monsters(void);
