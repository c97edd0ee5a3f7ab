/* provenance.h: what a snapshot was made from, so that another machine can make the same one. */
#pragma once

#include "content/load.h"

typedef struct {
    char text[33];
} Digest;

typedef struct Provenance {
    Digest packs; /* of the files on disk, wherever they are kept */
    Digest built; /* of the next; empty if builders have published nothing */
    Buffer built_zip;
} Provenance;

/* Reads every file of the packs, apart from `built`. */
Digest provenance_digest_packs(const ContentSources *sources);
Digest provenance_digest_zip(const Buffer *zip);
/* The caller frees `built_zip`. */
Provenance provenance_take(const ContentSources *sources);

/* Blank unless its sources had a Vetting. */
const Provenance *content_provenance(const Content *content);
