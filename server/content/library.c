#include "content/library.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/arena.h"

struct Library {
    ContentSources sources;
    Arena arena;
    pthread_mutex_t lock; /* so that a snapshot is not freed as it is being borrowed */
    const Content *current;
    atomic_uint_least32_t edition;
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
    };
}

Library *library_open(const ContentSources *sources, Faults *faults)
{
    Library *library = mem_new(Library);
    library->sources = copy_sources(sources, &library->arena);
    pthread_mutex_init(&library->lock, NULL);
    atomic_init(&library->edition, 0);
    ContentSources opening = *sources;
    opening.edition = 1;
    const Content *first = content_load(&opening, faults);
    if (!first) {
        library_close(library);
        return NULL;
    }
    library_publish(library, first);
    return library;
}

void library_close(Library *library)
{
    content_release(library->current);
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
