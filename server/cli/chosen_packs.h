/* chosen_packs.h: the content that the settings, or a command's arguments, name. */
#pragma once

#include "cli/settings.h"
#include "content/library.h"
#include "store/edits.h"

/* What it points to is the settings', or in `arena`. */
ContentSources chosen_packs_sources(const Settings *settings, Arena *arena);

typedef struct {
    Library *library;      /* NULL if there is an error */
    bool load_alone;       /* The packs would load without what is published. */
    size_t outdated_count; /* of published documents, whose files have changed beneath them */
} ChosenPacks;

/* With `published` over them, whose contents have been read. `vetting` may be NULL. It fills in
 * `faults`. */
ChosenPacks chosen_packs_open(const Settings *settings, const Edits *published,
                              const Vetting *vetting, Faults *faults);

#define WITHOUT_PUBLISHED_ADVICE                                                                   \
    "put the packs back as they were; or start with --without-published, and have a builder mend " \
    "the draft and publish it, or restore an earlier version"

typedef struct {
    ContentSources sources; /* which point into the rest */
    Paths packs;
    char *shipped, *interface;
} NamedPacks;

/* On the shipped pack, unless they are a whole world. */
NamedPacks named_packs_stack(const Paths *given);
void named_packs_free(NamedPacks *named);
