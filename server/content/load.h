/* load.h: makes a snapshot from packs. */
#pragma once

#include <jansson.h>

#include "content/archive.h"
#include "content/content.h"
#include "content/faults.h"

#define LANGUAGES_FOLDER "languages"

struct Provenance;

/* For content that other machines must load too: it may find fault with an edition that they could
 * not. */
typedef struct {
    void (*vet)(void *context, const struct Provenance *provenance, Faults *faults);
    void *context;
} Vetting;

typedef struct {
    const char *const *packs; /* folders or ZIPs, the base first */
    size_t pack_count;
    const char *lone_map; /* If not NULL, this Tiled map is the only zone. */
    uint32_t edition;
    /* Unless NULL, the pack named `built`, with its pack.json. It is stacked last, in place of any
     * of that name among `packs`, and may refer to them all. A snapshot does not need it. */
    const Archive *built;
    /* The file of the interface's English messages. With none, their translations go unchecked. */
    const char *interface;
    const Vetting *vetting; /* or NULL; a draft, whose edition is 0, is not vetted */
} ContentSources;

/* Returns a snapshot with one reference, or NULL if it added any error to `faults`. */
const Content *content_load(const ContentSources *sources, Faults *faults);
/* Only looks for faults. Returns an object with the count of each kind, such as "zones". */
json_t *content_check(const ContentSources *sources, Faults *faults);
/* Likewise, but returns an array of the texts that players may read: the last pack's, or all. */
json_t *content_texts(const ContentSources *sources, bool of_all_packs, Faults *faults);
/* The interface's messages, by their keys; NULL if they cannot be read. */
json_t *content_interface(const ContentSources *sources);
/* Whether the first pack has its own start, levels and looks, and none depends on one outside them.
 */
bool content_is_whole_world(const char *const *packs, size_t count);
