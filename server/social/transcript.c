#include "social/transcript.h"

#include <pthread.h>
#include <string.h>

#include "base/clock.h"
#include "protocol/bounds.h"

enum {
    /* A line further than this from another is no part of the same conversation. */
    CONVERSATION_MS = 30 * 60 * 1000,
    SPEAKERS_LINES = 5,
};

/* How many lines an excerpt has on each side of one. */
typedef struct {
    int before, after;
} Margins;

static const Margins AROUND_LINE = {20, 10}, AROUND_SPEAKER = {4, 2};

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

typedef ARRAY(const Entry *) Picks;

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

static size_t texts_size(const Remark *remark)
{
    return strlen(remark->zone) + strlen(remark->from) + strlen(remark->to) + strlen(remark->text) +
           4;
}

/* `room` has texts_size bytes. */
static Remark copy_remark(Remark remark, char *room)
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
    size_t size = sizeof(Entry) + texts_size(remark);
    Entry *entry = mem_alloc(1, size);
    entry->recorded_ms = now_ms;
    entry->size = size;
    entry->remark = copy_remark(*remark, entry->texts);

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

static bool is_whisper(const Remark *remark)
{
    return remark->channel == PB__CHANNEL__WHISPER;
}

static bool involves(const Remark *whisper, int64_t player)
{
    return whisper->speaker == player || whisper->hearer == player;
}

static bool belongs_with(const Remark *other, const Remark *subject, int64_t witness)
{
    if (is_whisper(subject) || is_whisper(other))
        return other->channel == subject->channel &&
               ((other->speaker == subject->speaker && other->hearer == subject->hearer) ||
                (other->speaker == subject->hearer && other->hearer == subject->speaker));
    if (subject->channel == PB__CHANNEL__WORLD)
        return other->channel == PB__CHANNEL__WORLD;
    /* The rest of the world's chat would crowd out what was said on the spot. */
    if (other->channel == PB__CHANNEL__WORLD)
        return other->speaker == subject->speaker || other->speaker == witness;
    bool in_earshot = abs(other->x - subject->x) <= VIEW_X && abs(other->y - subject->y) <= VIEW_Y;
    return (other->channel == PB__CHANNEL__ZONE || in_earshot) &&
           strcmp(other->zone, subject->zone) == 0;
}

static void pick_beside(Picks *picks, const Entry *subject, bool before, int wanted,
                        int64_t witness)
{
    for (const Entry *entry = subject; wanted > 0;) {
        entry = before ? entry->older : entry->newer;
        if (!entry || llabs(entry->recorded_ms - subject->recorded_ms) > CONVERSATION_MS)
            return;
        if (belongs_with(&entry->remark, &subject->remark, witness)) {
            array_push(picks, entry);
            wanted--;
        }
    }
}

static void pick_around(Picks *picks, const Entry *subject, Margins margins, int64_t witness)
{
    array_push(picks, subject);
    pick_beside(picks, subject, true, margins.before, witness);
    pick_beside(picks, subject, false, margins.after, witness);
}

static int compare_picks(const void *a, const void *b)
{
    const Entry *first = *(const Entry *const *)a, *second = *(const Entry *const *)b;
    return (first->serial > second->serial) - (first->serial < second->serial);
}

/* Frees the picks, which may repeat. */
static Excerpt copy_out(Picks *picks, const Entry *subject)
{
    Excerpt excerpt = {0};
    if (!picks->count)
        return excerpt;
    qsort(picks->items, picks->count, sizeof *picks->items, compare_picks);
    array_reserve(&excerpt.lines, picks->count);
    for (size_t i = 0; i < picks->count; i++) {
        const Entry *entry = picks->items[i];
        if (i && entry == picks->items[i - 1])
            continue;
        Remark *copy = &excerpt.lines.items[excerpt.lines.count++];
        *copy =
            copy_remark(entry->remark, arena_alloc(&excerpt.arena, texts_size(&entry->remark), 1));
        if (entry == subject)
            excerpt.subject = copy;
    }
    array_free(picks);
    return excerpt;
}

Excerpt transcript_around_line(Transcript *transcript, uint64_t id, int64_t witness)
{
    Picks picks = {0};
    pthread_mutex_lock(&transcript->lock);
    const Entry *subject = transcript->newest;
    while (subject && subject->remark.id != id)
        subject = subject->older;
    if (subject && (!is_whisper(&subject->remark) || involves(&subject->remark, witness)))
        pick_around(&picks, subject, AROUND_LINE, witness);
    Excerpt excerpt = copy_out(&picks, subject);
    pthread_mutex_unlock(&transcript->lock);
    return excerpt;
}

Excerpt transcript_around_speaker(Transcript *transcript, int64_t speaker, int64_t witness)
{
    Picks picks = {0};
    int wanted = SPEAKERS_LINES;
    pthread_mutex_lock(&transcript->lock);
    for (const Entry *entry = transcript->newest; entry && wanted; entry = entry->older) {
        if (entry->remark.speaker == speaker && !is_whisper(&entry->remark)) {
            pick_around(&picks, entry, AROUND_SPEAKER, witness);
            wanted--;
        }
    }
    Excerpt excerpt = copy_out(&picks, NULL);
    pthread_mutex_unlock(&transcript->lock);
    return excerpt;
}

void excerpt_free(Excerpt *excerpt)
{
    array_free(&excerpt->lines);
    arena_free(&excerpt->arena);
    excerpt->subject = NULL;
}
