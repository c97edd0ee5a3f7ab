/* library.h: the snapshot that is in force, and the packs from which the next will come.
 * Threads: any may borrow. One at a time reads and publishes. */
#pragma once

#include "content/load.h"

typedef struct Library Library;

/* Loads the first edition. NULL if that added an error to `faults`. It copies `sources`. */
Library *library_open(const ContentSources *sources, Faults *faults);
void library_close(Library *library);

/* Returns a reference, for content_release. */
const Content *library_borrow(Library *library);
/* That of the snapshot in force. It takes no lock, so a tick may ask. */
uint32_t library_edition(const Library *library);

/* Loads the packs as they are now, like content_load, but changes nothing. */
const Content *library_read_next(Library *library, Faults *faults);
/* Puts what that returned in force, and takes over its reference. */
void library_publish(Library *library, const Content *next);
