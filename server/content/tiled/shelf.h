/* shelf.h: finds a bundle's file among those that its pack already has, or a free name for it. */
#pragma once

#include "content/stack.h"

typedef struct Shelf Shelf;

/* `stack` may be NULL. New files are put in `added`. All three outlive the shelf. */
Shelf *shelf_open(const Stack *stack, const char *pack, Archive *added);
/* NULL is allowed. */
void shelf_close(Shelf *shelf);

/* These return a stack path, which the caller frees. `path` only suggests the name. */
char *shelf_add_file(Shelf *shelf, const char *folder, const char *path, const Buffer *bytes);
/* The tileset is plain, with stack paths, which are rebased if it is added. */
char *shelf_add_tileset(Shelf *shelf, const char *folder, const char *path, json_t *tileset);
