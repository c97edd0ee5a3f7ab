/* library.h: the snapshot that is in force, and the packs from which the next will come.
 * Threads: any may borrow. One at a time publishes. */
#pragma once

#include "content/load.h"

typedef struct Library Library;

/* Loads the first edition. NULL if that added an error to `faults`. It copies `sources`,
 * but for `built`. */
Library *library_open(const ContentSources *sources, Faults *faults);
void library_close(Library *library);

/* Returns a reference, for content_release. */
const Content *library_borrow(Library *library);
/* That of the snapshot in force. It takes no lock, so a tick may ask. */
uint32_t library_edition(const Library *library);

/* Its packs, with no `built` and no edition. What it points to lasts as long as the library. */
ContentSources library_sources(const Library *library);
/* Puts a snapshot of the next edition in force, and takes over its reference. */
void library_publish(Library *library, const Content *next);
