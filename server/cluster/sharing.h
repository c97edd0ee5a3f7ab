/* sharing.h: how nodes come to have the same content. Each reads the packs from its own disk, and
 * fetches from home what builders have published. Threads: any; all of it may wait. */
#pragma once

#include "cluster/roster.h"
#include "content/library.h"

typedef struct {
    Wire *wire;
    Roster *roster;
    Node node;
    Library *library; /* NULL until it answers */
    Ear *ears[2];
} Sharing;

/* Answers the other nodes' questions, from that library, until it is told to stop. */
void sharing_answer(Sharing *sharing, Library *library);
void sharing_stop(Sharing *sharing);

/* Home's Vetting, given the Sharing: each node that could not load the same is a fault. */
void sharing_vet(void *context, const Provenance *provenance, Faults *faults);

#define SAME_PACKS "every node needs the same packs, file for file and in the same order"

typedef enum { COPY_MADE, COPY_LATER, COPY_OTHER_PACKS, COPY_REFUSED } CopyResult;

/* Makes the edition that home has, from `packs`. The cause of COPY_REFUSED is logged. */
CopyResult sharing_copy(Sharing *sharing, const Holder *home, ContentSources packs,
                        const Content **content);
