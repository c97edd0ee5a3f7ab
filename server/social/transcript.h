/* transcript.h: what players have lately said, from which a report takes its evidence.
 * It is in memory alone, and the oldest lines make way. excerpt.h reads it.
 * Threads: any. Times are the steady clock's. */
#pragma once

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
    uint64_t group;          /* the party or guild that it was said to */
    int32_t x, y;            /* where in `zone` the speaker stood */
    const char *zone, *from, *to, *text;
} Remark;

Transcript *transcript_create(void);
void transcript_destroy(Transcript *transcript);

void transcript_record(Transcript *transcript, const Remark *remark, int64_t now_ms);
/* Forgets what is too old, and returns when more will be, or CLOCK_NEVER. */
int64_t transcript_expire(Transcript *transcript, int64_t now_ms);
