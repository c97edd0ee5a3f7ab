#include "social/excerpt.h"

#include <string.h>

#include "protocol/bounds.h"
#include "social/entries.h"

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

typedef ARRAY(const Entry *) Picks;

static bool is_whisper(const Remark *remark)
{
    return remark->channel == PB__CHANNEL__WHISPER;
}

static bool is_to_group(const Remark *remark)
{
    return remark->channel == PB__CHANNEL__PARTY || remark->channel == PB__CHANNEL__GUILD;
}

static bool involves(const Remark *whisper, int64_t player)
{
    return whisper->speaker == player || whisper->hearer == player;
}

static bool belongs_with(const Remark *other, const Remark *subject, int64_t witness)
{
    if (is_to_group(subject) || is_to_group(other))
        return other->channel == subject->channel && other->group == subject->group;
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
        *copy = remark_copy(entry->remark,
                            arena_alloc(&excerpt.arena, remark_texts_size(&entry->remark), 1));
        if (entry == subject)
            excerpt.subject = copy;
    }
    array_free(picks);
    return excerpt;
}

Excerpt excerpt_around_line(Transcript *transcript, uint64_t id, int64_t witness)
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

Excerpt excerpt_around_speaker(Transcript *transcript, int64_t speaker, int64_t witness)
{
    Picks picks = {0};
    int wanted = SPEAKERS_LINES;
    pthread_mutex_lock(&transcript->lock);
    for (const Entry *entry = transcript->newest; entry && wanted; entry = entry->older) {
        const Remark *remark = &entry->remark;
        if (remark->speaker == speaker && !is_whisper(remark) && !is_to_group(remark)) {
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
