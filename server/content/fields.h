/* fields.h: reads JSON as a table of fields describes it. Private to content/.
 * One pass checks a value, keeps it in a C struct, and makes the tidy copy that clients get: with
 * defaults filled in, null for what has none, ids for references and URLs for images. */
#pragma once

#include "content/reading.h"

typedef enum {
    FIELD_NUMBER,     /* int32_t, from `least` to `most` */
    FIELD_RANGE,      /* Range, within `least` and `most` */
    FIELD_FLAG,       /* bool */
    FIELD_TEXT,       /* const char *: one line, of `least` to `most` characters */
    FIELD_NAME,       /* const char *, as word_is_name allows */
    FIELD_STORY_FLAG, /* not kept: its tidy copy is for facts_declare_flag */
    FIELD_CHOICE,     /* int32_t: `least` plus an index into `choices` */
    FIELD_COLOUR,     /* const char *: #rrggbb */
    FIELD_IMAGE,      /* const char *: the URL */
    FIELD_SHEET,      /* likewise */
    FIELD_SCRIPT,     /* const ScriptDef *, from a path */
    FIELD_PAGE,       /* Page, of `least` to `most` characters */
    FIELD_REFERENCE,  /* a pointer to a definition of `kind` */
    FIELD_RECORD,     /* a struct that `shape` describes; with `pointee_size`, a pointer to one */
    FIELD_LIST,       /* a pointer to `least` to `most` of `element`, and their count */
    FIELD_TALLY,      /* likewise, from an object that gives a number for each of some `kind` */
    FIELD_TYPE_COUNT
} FieldType;

typedef struct Field {
    const char *key;
    FieldType type;
    const char *help; /* a line for the schema, which editors show */
    bool required;
    bool no_default; /* If absent it is null, and not 0, false or empty. */
    bool translated; /* Players read it, so packs may translate it. */
    KindId kind;
    int32_t least, most;
    int32_t fallback;           /* an absent number's value */
    Range fallback_range;       /* an absent range's, unless zero */
    const char *fallback_text;  /* an absent text's or choice's */
    const char *const *choices; /* ends with NULL */
    const struct Shape *shape;
    unsigned part_kinds; /* Unless 0, a bit for each kind of part that has it. */
    size_t pointee_size;
    const struct Field *element;
    size_t offset, size; /* where it is kept; with no size, only clients get it */
    size_t count_offset; /* likewise, for a list's count */
} Field;

#define KEPT(Type, member) .offset = offsetof(Type, member), .size = sizeof(((Type *)0)->member)
#define KEPT_LIST(Type, member, count) KEPT(Type, member), .count_offset = offsetof(Type, count)

typedef struct Shape {
    const Field *fields; /* ends with a zeroed one */
    /* Unless NULL, makes the checks and defaults that involve several fields. */
    void (*finish)(const Reading *reading);
} Shape;

/* Returns the tidy copy, or NULL if `json` is not an object. What is absent and has no default
 * leaves `record` as it was. */
json_t *fields_read(const Site *site, const Shape *shape, json_t *json, void *record);
/* As a pack would write it; NULL if there is none. */
json_t *field_default(const Field *field);
