/* transcript.h: what players have lately said, from which a report takes its evidence.
 * It is in memory alone, and the oldest lines make way. A whisper leaves it only in an excerpt that
 * one of the two who shared it has asked for.
 * Threads: any. Times are the steady clock's. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"
#include "base/memory.h"
#include "protocol/client.pb-c.h"

enum {
    TRANSCRIPT_LINES_MAX = 65536,
    TRANSCRIPT_BYTES_MAX = 16 << 20,
    TRANSCRIPT_KEEP_MS = 3 * 60 * 60 * 1000,
};

typedef struct Transcript Transcript;

typedef struct {
    uint64_t id;     /* its ChatLine's */
    int64_t time_ms; /* since 1970 */
    Pb__Channel channel;
    int64_t speaker, hearer; /* Only a whisper has a hearer, whose name is `to`. */
    int32_t x, y;            /* where in `zone` the speaker stood */
    const char *zone, *from, *to, *text;
} Remark;

/* Copies of lines, oldest first. A zeroed Excerpt is empty. */
typedef struct {
    ARRAY(Remark) lines;
    const Remark *subject; /* the one that it was taken around, if there is just one */
    Arena arena;
} Excerpt;

Transcript *transcript_create(void);
void transcript_destroy(Transcript *transcript);

void transcript_record(Transcript *transcript, const Remark *remark, int64_t now_ms);
/* Forgets what is too old, and returns when more will be, or CLOCK_NEVER. */
int64_t transcript_expire(Transcript *transcript, int64_t now_ms);

/* A line amid what could be heard where it was said or, for a whisper, amid the others between
 * those two. Empty if the line is forgotten, or is a whisper that `witness` had no part in. */
Excerpt transcript_around_line(Transcript *transcript, uint64_t id, int64_t witness);
/* A player's last few public lines, each amid a little of what could be heard there. */
Excerpt transcript_around_speaker(Transcript *transcript, int64_t speaker, int64_t witness);
void excerpt_free(Excerpt *excerpt);
