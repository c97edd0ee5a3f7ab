/* excerpt.h: the part of the transcript that bears on what a `witness` has reported.
 * A whisper is only ever in an excerpt for one of the two who shared it. A line to a party or a
 * guild is only in one around another to that group, whose random id only its hearers were sent.
 * Threads: any. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"
#include "base/memory.h"
#include "social/transcript.h"

/* Copies of lines, oldest first. A zeroed Excerpt is empty. */
typedef struct {
    ARRAY(Remark) lines;
    const Remark *subject; /* the one that it was taken around, if there is just one */
    Arena arena;
} Excerpt;

/* A line amid what could be heard where it was said or, for a whisper, amid the others between
 * those two. Empty if the line is forgotten, or is a whisper that `witness` had no part in. */
Excerpt excerpt_around_line(Transcript *transcript, uint64_t id, int64_t witness);
/* A player's last few public lines, each amid a little of what could be heard there. */
Excerpt excerpt_around_speaker(Transcript *transcript, int64_t speaker, int64_t witness);
void excerpt_free(Excerpt *excerpt);
