/* stack.h: the packs of some ContentSources, opened but not loaded.
 * Packs lie side by side, each as a folder with its own name, wherever they really are. A *stack
 * path* starts from there: `core/sprites/tiles/outdoors.tsj`.
 * Threads: a stack never changes, so any number may read it. */
#pragma once

#include "content/files.h"
#include "content/load.h"

enum { PACK_FORMAT = 2, PACKS_MAX = 64, PACK_FILE_MAX_MIB = 8 };

#define BUILT_PACK "built"

typedef struct {
    const char *name; /* `unnamed_3` or the like, if pack.json gives none that will do */
    /* Reads its own files, by files_join(files.root, PATH), and those of the packs beneath it. */
    Files files;
    const json_t *depends; /* the names that its pack.json lists */
    const char *failure;   /* why its ZIP cannot be read, to follow files.root; or NULL */
    size_t position;       /* among the sources; a copy of the base is first, but keeps its own */
    bool is_built;         /* It is ContentSources.built, and so depends on all the others. */
    bool lacks_manifest;   /* That is an error, and meanwhile it may use any pack's files. */
} StackPack;

typedef struct Stack Stack;

/* It never fails: what is wrong with a pack is for a load to report. It unpacks every ZIP.
 * `sources->built` must outlive it. Packs past PACKS_MAX are left out. */
Stack *stack_open(const ContentSources *sources);
void stack_close(Stack *stack);

/* The base first. One whose place another has taken is not among them. */
size_t stack_count(const Stack *stack);
const StackPack *stack_pack(const Stack *stack, size_t index);
/* NULL if there is none. */
const StackPack *stack_find(const Stack *stack, const char *name);
/* Whether its pack.json lists that name in "depends". */
bool stack_depends(const StackPack *pack, const char *name);
/* Whether it depends on `other`, even by way of further packs. */
bool stack_rests_on(const StackPack *pack, const StackPack *other);

/* Reads by stack path, and nothing else. It has no memo or totals; a copy may be given them. */
const Files *stack_files(const Stack *stack);
/* The stack paths of a pack's files, folder by folder, as an array of text, without hidden ones or
 * links to folders. The caller releases it. */
json_t *stack_list(const StackPack *pack);
