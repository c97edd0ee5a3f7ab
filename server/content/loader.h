/* loader.h: the state of one load, and where in the packs it is. Private to content/.
 * Loading carries on past a fault, to find the rest, but keeps quiet about what merely follows
 * from one. A value at fault stays zero, so later steps allow for that. */
#pragma once

#include "base/table.h"
#include "content/load.h"
#include "content/memo.h"
#include "content/snapshot.h"
#include "content/stack.h"
#include "content/unread.h"
#include "content/words.h"

enum { FAULTS_WITH_GUESSES_MAX = 200 };

typedef struct {
    Files files;
    const char *name;
    json_t *manifest; /* NULL if pack.json is at fault */
    const StackPack *source;
    bool unreadable[KIND_COUNT];
} Pack;

typedef struct {
    const struct Site *site;
    const QuestDef *quest;
    const char *name;
} ExpectedStage;

/* A script that another requires. */
typedef struct {
    const struct Site *site;
    const char *path;
} Required;

typedef struct {
    const ContentSources *sources;
    Faults *faults;
    Snapshot *snapshot;
    Arena scratch;
    Memo memo;
    Totals totals;
    Stack *stack;
    ARRAY(Pack) packs;
    json_t *written[KIND_COUNT]; /* by full key: [its pack's index, its name there, its JSON] */
    bool packs_missing;          /* some could not be read at all */
    Unread unread;
    ARRAY(const ItemDef *) offered_at_start; /* by any pack, even one that a later overrides */
    ARRAY(ExpectedStage) expected_stages;
    ARRAY(Required) required;
    json_t *scripted;    /* its keys are what scripts name; NULL if they name nothing */
    Table tested_flags;  /* those that a condition names, by FactId */
    json_t *flag_users;  /* by shared flag, the names of its packs as keys; may be NULL */
    size_t guised_count; /* of stations */
    json_t *catalogue;
    json_t *texts;            /* that players may read: for each, the packs that have it, as keys */
    struct ZoneDraft *drafts; /* by zone id */
    struct Additions *additions; /* likewise; NULL with a lone map */
    bool additions_unread; /* Some are at fault, so a spawn or the like may only seem missing. */
    size_t tile_count;
} Loader;

/* Guessing what was meant reads every key, so a pack with countless faults goes without. */
static inline bool loader_may_guess(const Loader *loader)
{
    return loader->faults->list.count < FAULTS_WITH_GUESSES_MAX;
}

/* A place in a file. */
typedef struct Site {
    Loader *loader;
    const Pack *pack; /* NULL in a lone map */
    const char *file;
    char place[160];
    int32_t depth;    /* in members and elements */
    const Pack *home; /* whose prefix a bare name has: `pack`, except inside a replacement */
} Site;

/* The whole of a file, given by its path from the pack's folder. */
Site site_of_file(Loader *loader, const Pack *pack, const char *path);
/* Likewise, for a file that `site` names, in which bare names mean what they do there. */
Site site_named_by(const Site *site, const char *path);
Site site_member(const Site *parent, const char *key);
Site site_element(const Site *parent, size_t index);

#define site_error(site, ...)                                                                      \
    faults_add((site)->loader->faults, FAULT_ERROR, (site)->file, (site)->place, __VA_ARGS__)
#define site_warning(site, ...)                                                                    \
    faults_add((site)->loader->faults, FAULT_WARNING, (site)->file, (site)->place, __VA_ARGS__)
/* The error is in one member of the object at `site`. */
#define site_member_error(site, key, ...)                                                          \
    faults_add((site)->loader->faults, FAULT_ERROR, (site)->file, site_member(site, key).place,    \
               __VA_ARGS__)

/* The object in a file that a pack need not have. NULL if it is absent, or with *unreadable set. */
json_t *site_read_object(const Site *site, bool *unreadable);
