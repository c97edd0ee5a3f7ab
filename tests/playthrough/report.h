/* report.h: a playthrough's figures, as TAP comments. */
#pragma once

#include "play.h"

/* What a person might take over the same play: see docs/world.md. */
int64_t report_persons_ms(const Tally *tally);

/* The levels, the quests and the bosses. */
void report_tables(const Playthrough *play);
void report_trial(const Trial *trial);
/* Where the bot is stuck, and why. */
void report_trouble(const Playthrough *play);
