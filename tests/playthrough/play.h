/* play.h: one playthrough, from a new character to the last quest. */
#pragma once

#include "tasks.h"
#include "trial.h"

/* How things stood on reaching a level, or on finishing a quest. */
typedef struct {
    const QuestDef *quest; /* NULL for a level */
    int32_t level, gold;
    Tally tally;
} Milestone;

typedef struct {
    Bot bot;
    Task task;
    const char *trouble;           /* why it stopped short, or NULL */
    Tally first_kill, first_craft; /* the latter of something to wear */
    ARRAY(Milestone) milestones;
    ARRAY(Trial) trials;
} Playthrough;

Playthrough play_through(const Content *content, const Style *style, uint64_t seed);
/* How the first monster that marks tiles goes for a hasty newcomer. Zeroed if it meets none. */
Trial play_first_lesson(const Content *content, const Style *style, uint64_t seed);
void play_free(Playthrough *play);
