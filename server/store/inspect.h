/* inspect.h: what state a database's file is in, found without changing a byte of it.
 * Threads: any. */
#pragma once

#include <stdatomic.h>

#include "store/store.h"

typedef enum {
    FILE_SOUND,
    FILE_BLANK, /* missing, or with nothing in it */
    FILE_UNREADABLE,
    FILE_DAMAGED,
    FILE_FOREIGN,
    FILE_NEWER,
} FileCondition;

typedef struct {
    FileCondition condition;
    int format;     /* if it is sound */
    char text[320]; /* to follow the file's name, as "is damaged (...)"; empty if it is sound */
} Verdict;

/* Each looks at all that the one before does. */
typedef enum {
    DEPTH_SCHEMA,  /* its format and tables; for a file at rest, its seal too */
    DEPTH_PAGES,   /* the structure of every page and row */
    DEPTH_INDEXES, /* that each index agrees with its table */
} Depth;

/* Whether another connection may be writing to the file. */
typedef enum { DB_IN_USE, DB_AT_REST } DbUse;

typedef struct {
    DbUse use;
    Depth depth;
    const atomic_bool *cancelled; /* or NULL. Once it is set, the file soon counts as unreadable. */
} Inspection;

/* Whether it is sound, and opening it to write would migrate it. */
bool verdict_is_outdated(const Verdict *verdict);

Verdict inspect(const char *path, Inspection inspection);
/* NULL unless the file is sound. The connection goes on seeing the moment that was inspected, which
 * keeps the log from being reused, so close it soon. */
Db *inspect_and_open(const char *path, Inspection inspection, Verdict *verdict);
