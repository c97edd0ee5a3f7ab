/* library.h: the snapshot that is in force, and the packs from which the next will come.
 * Threads: any may borrow. One at a time publishes. */
#pragma once

#include "content/assets.h"
#include "content/load.h"

typedef struct Library Library;

/* Loads the first edition. NULL if that added an error to `faults`. It copies `sources`,
 * but for `built`. */
Library *library_open(const ContentSources *sources, Faults *faults);
/* The same for a first edition that has been loaded, whose reference it takes over. */
Library *library_from(const ContentSources *sources, const Content *first);
/* One that only ever has this snapshot, whose reference it takes over. */
Library *library_of(const Content *content);
void library_close(Library *library);

/* Returns a reference, for content_release. */
const Content *library_borrow(Library *library);
/* That of the snapshot in force. It takes no lock, so a tick may ask. */
uint32_t library_edition(const Library *library);

/* Its packs, with no `built` and no edition. What it points to lasts as long as the library. */
ContentSources library_sources(const Library *library);
/* Puts a snapshot of the next edition in force, and takes over its reference. */
void library_publish(Library *library, const Content *next);

/* It also holds the drafts that are being play-tested, so that their assets can be served. */
enum { DRAFTS_HELD_MAX = 8 };

/* Takes a reference. False if it holds as many of other builders' as it may. */
bool library_hold_draft(Library *library, uint32_t number, uint64_t builder, const Content *draft);
void library_drop_draft(Library *library, uint32_t number);
/* Returns a reference, or NULL. */
const Content *library_borrow_draft(Library *library, uint32_t number);

/* As content_asset, but returns a reference to whichever snapshot has it, or NULL. */
const Content *library_borrow_asset(Library *library, const char *path, Buffer *scratch,
                                    Asset *asset);
