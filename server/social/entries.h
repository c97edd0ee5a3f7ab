/* entries.h: how the transcript holds its lines. Private to social/. */
#pragma once

#include <pthread.h>

#include "social/transcript.h"

typedef struct Entry {
    struct Entry *older, *newer;
    uint64_t serial;
    int64_t recorded_ms;
    size_t size;
    Remark remark;
    char texts[]; /* what the remark points to */
} Entry;

struct Transcript {
    pthread_mutex_t lock;
    Entry *oldest, *newest;
    size_t count, size;
    uint64_t next_serial;
};

size_t remark_texts_size(const Remark *remark);
/* `room` takes its texts, and is of that size. */
Remark remark_copy(Remark remark, char *room);
