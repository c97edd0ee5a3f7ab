#include "content/library.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/arena.h"
#include "base/memory.h"

typedef struct {
    uint32_t number;
    uint64_t builder;
    const Content *content;
} HeldDraft;

struct Library {
    ContentSources sources;
    Arena arena;
    pthread_mutex_t lock; /* so that a snapshot is not freed as it is being borrowed */
    const Content *current;
    atomic_uint_least32_t edition;
    ARRAY(HeldDraft) drafts;
};

static ContentSources copy_sources(const ContentSources *sources, Arena *arena)
{
    const char **packs = arena_alloc(arena, sources->pack_count, sizeof *packs);
    for (size_t i = 0; i < sources->pack_count; i++)
        packs[i] = arena_copy_text(arena, sources->packs[i]);
    return (ContentSources){
        .packs = packs,
        .pack_count = sources->pack_count,
        .lone_map = sources->lone_map ? arena_copy_text(arena, sources->lone_map) : NULL,
        .interface = sources->interface ? arena_copy_text(arena, sources->interface) : NULL,
        .vetting = sources->vetting,
    };
}

Library *library_of(const Content *content)
{
    Library *library = mem_new(Library);
    pthread_mutex_init(&library->lock, NULL);
    library->current = content;
    atomic_init(&library->edition, content->edition);
    return library;
}

Library *library_from(const ContentSources *sources, const Content *first)
{
    Library *library = library_of(first);
    library->sources = copy_sources(sources, &library->arena);
    return library;
}

Library *library_open(const ContentSources *sources, Faults *faults)
{
    ContentSources opening = *sources;
    opening.edition = 1;
    const Content *first = content_load(&opening, faults);
    return first ? library_from(sources, first) : NULL;
}

void library_close(Library *library)
{
    content_release(library->current);
    for (size_t i = 0; i < library->drafts.count; i++)
        content_release(library->drafts.items[i].content);
    array_free(&library->drafts);
    pthread_mutex_destroy(&library->lock);
    arena_free(&library->arena);
    free(library);
}

const Content *library_borrow(Library *library)
{
    pthread_mutex_lock(&library->lock);
    const Content *content = content_retain(library->current);
    pthread_mutex_unlock(&library->lock);
    return content;
}

uint32_t library_edition(const Library *library)
{
    return atomic_load(&library->edition);
}

ContentSources library_sources(const Library *library)
{
    return library->sources;
}

void library_publish(Library *library, const Content *next)
{
    pthread_mutex_lock(&library->lock);
    const Content *last = library->current;
    library->current = next;
    atomic_store(&library->edition, next->edition);
    pthread_mutex_unlock(&library->lock);
    content_release(last);
}

bool library_hold_draft(Library *library, uint32_t number, uint64_t builder, const Content *draft)
{
    pthread_mutex_lock(&library->lock);
    size_t others = 0; /* The builder's own is about to be dropped. */
    for (size_t i = 0; i < library->drafts.count; i++)
        others += library->drafts.items[i].builder != builder;
    bool has_room = others < DRAFTS_HELD_MAX;
    if (has_room)
        array_push(&library->drafts, (HeldDraft){number, builder, content_retain(draft)});
    pthread_mutex_unlock(&library->lock);
    return has_room;
}

/* Under the lock. */
static HeldDraft *find_draft(const Library *library, uint32_t number)
{
    for (size_t i = 0; i < library->drafts.count; i++)
        if (library->drafts.items[i].number == number)
            return &library->drafts.items[i];
    return NULL;
}

void library_drop_draft(Library *library, uint32_t number)
{
    pthread_mutex_lock(&library->lock);
    HeldDraft *held = find_draft(library, number);
    const Content *draft = held->content;
    *held = library->drafts.items[--library->drafts.count];
    pthread_mutex_unlock(&library->lock);
    content_release(draft);
}

const Content *library_borrow_draft(Library *library, uint32_t number)
{
    pthread_mutex_lock(&library->lock);
    const HeldDraft *held = find_draft(library, number);
    const Content *draft = held ? content_retain(held->content) : NULL;
    pthread_mutex_unlock(&library->lock);
    return draft;
}

/* Gives up the reference to a snapshot that lacks it. */
static const Content *keep_if_it_has(const Content *content, const char *path, Buffer *scratch,
                                     Asset *asset)
{
    if (content_asset(content, path, scratch, asset))
        return content;
    content_release(content);
    return NULL;
}

/* Some assets are made on demand, which must not hold up a zone that wants the lock. */
const Content *library_borrow_asset(Library *library, const char *path, Buffer *scratch,
                                    Asset *asset)
{
    const Content *found = keep_if_it_has(library_borrow(library), path, scratch, asset);
    if (found)
        return found;
    ARRAY(const Content *) drafts = {0};
    pthread_mutex_lock(&library->lock);
    for (size_t i = 0; i < library->drafts.count; i++)
        array_push(&drafts, content_retain(library->drafts.items[i].content));
    pthread_mutex_unlock(&library->lock);

    for (size_t i = 0; i < drafts.count; i++)
        if (found)
            content_release(drafts.items[i]);
        else
            found = keep_if_it_has(drafts.items[i], path, scratch, asset);
    array_free(&drafts);
    return found;
}
