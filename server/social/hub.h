/* hub.h: what social's thread does, with the clock as an argument, so that tests can run it.
 * It holds who is online, their parties and their guilds' members, in memory alone.
 * Threads: one at a time. Each call may read from `db`, which is NULL if none could be opened. */
#pragma once

#include "social/directory.h"
#include "social/transcript.h"
#include "store/kept_parties.h"
#include "store/store.h"

typedef struct Hub Hub;

/* It writes to the transcript and the directory, which outlive it. */
Hub *hub_create(Bus *bus, Transcript *transcript, Directory *directory);
void hub_destroy(Hub *hub);

/* The caller frees the array. */
KeptMembers hub_list_parties(const Hub *hub, Arena *arena);
/* It rises whenever that list may have changed. */
uint64_t hub_party_changes(const Hub *hub);
/* For a new hub. Each member is away, and has their place kept for the usual time. */
void hub_restore_parties(Hub *hub, KeptMembers kept, int64_t now_ms);

void hub_read(Hub *hub, Db *db, const Pb__Letter *letter, int64_t now_ms);
/* When hub_tend is next worth calling, or CLOCK_NEVER. */
int64_t hub_due_ms(const Hub *hub);
void hub_tend(Hub *hub, Db *db, int64_t now_ms);
