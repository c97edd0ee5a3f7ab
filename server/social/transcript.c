#include "social/transcript.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "social/entries.h"

Transcript *transcript_create(void)
{
    Transcript *transcript = mem_new(Transcript);
    pthread_mutex_init(&transcript->lock, NULL);
    return transcript;
}

static void forget_oldest(Transcript *transcript)
{
    Entry *entry = transcript->oldest;
    transcript->oldest = entry->newer;
    *(entry->newer ? &entry->newer->older : &transcript->newest) = NULL;
    transcript->count--;
    transcript->size -= entry->size;
    free(entry);
}

void transcript_destroy(Transcript *transcript)
{
    while (transcript->oldest)
        forget_oldest(transcript);
    pthread_mutex_destroy(&transcript->lock);
    free(transcript);
}

size_t remark_texts_size(const Remark *remark)
{
    return strlen(remark->zone) + strlen(remark->from) + strlen(remark->to) + strlen(remark->text) +
           4;
}

Remark remark_copy(Remark remark, char *room)
{
    const char **texts[] = {&remark.zone, &remark.from, &remark.to, &remark.text};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        size_t size = strlen(*texts[i]) + 1;
        *texts[i] = memcpy(room, *texts[i], size);
        room += size;
    }
    return remark;
}

void transcript_record(Transcript *transcript, const Remark *remark, int64_t now_ms)
{
    size_t size = sizeof(Entry) + remark_texts_size(remark);
    Entry *entry = mem_alloc(1, size);
    entry->recorded_ms = now_ms;
    entry->size = size;
    entry->remark = remark_copy(*remark, entry->texts);

    pthread_mutex_lock(&transcript->lock);
    while (transcript->oldest && (transcript->count == TRANSCRIPT_LINES_MAX ||
                                  transcript->size + size > TRANSCRIPT_BYTES_MAX))
        forget_oldest(transcript);
    entry->serial = transcript->next_serial++;
    entry->older = transcript->newest;
    *(entry->older ? &entry->older->newer : &transcript->oldest) = entry;
    transcript->newest = entry;
    transcript->count++;
    transcript->size += size;
    pthread_mutex_unlock(&transcript->lock);
}

int64_t transcript_expire(Transcript *transcript, int64_t now_ms)
{
    pthread_mutex_lock(&transcript->lock);
    while (transcript->oldest && transcript->oldest->recorded_ms + TRANSCRIPT_KEEP_MS <= now_ms)
        forget_oldest(transcript);
    int64_t next_ms =
        transcript->oldest ? transcript->oldest->recorded_ms + TRANSCRIPT_KEEP_MS : CLOCK_NEVER;
    pthread_mutex_unlock(&transcript->lock);
    return next_ms;
}
