/* fields.h: reads JSON as a table of fields describes it. Private to content/.
 * One pass checks a value, keeps it in a C struct, and makes the tidy copy that clients get: with
 * defaults filled in, null for what has none, ids for references and URLs for images. */
#pragma once

#include "content/loader.h"

typedef enum {
    FIELD_NUMBER,    /* int32_t, from `least` to `most` */
    FIELD_RANGE,     /* Range, within `least` and `most` */
    FIELD_FLAG,      /* bool */
    FIELD_TEXT,      /* const char *: one line, of `least` to `most` characters */
    FIELD_NAME,      /* const char *, as word_is_name allows */
    FIELD_CHOICE,    /* int32_t: an index into `choices` */
    FIELD_COLOUR,    /* const char *: #rrggbb */
    FIELD_IMAGE,     /* const char *: the URL */
    FIELD_SHEET,     /* likewise */
    FIELD_REFERENCE, /* a pointer to a definition of `kind` */
    FIELD_RECORD,    /* a struct that `shape` describes */
    FIELD_LIST,      /* a pointer to `least` to `most` of `element`, and their count */
    FIELD_TYPE_COUNT
} FieldType;

typedef struct Field {
    const char *key;
    FieldType type;
    bool required;
    KindId kind;
    int32_t least, most;
    int32_t fallback;           /* an absent number's value */
    const char *fallback_text;  /* an absent text's or choice's */
    const char *const *choices; /* ends with NULL */
    const struct Shape *shape;
    const struct Field *element;
    size_t offset, size; /* where it is kept; with no size, only clients get it */
    size_t count_offset; /* likewise, for a list's count */
} Field;

#define KEPT(Type, member) .offset = offsetof(Type, member), .size = sizeof(((Type *)0)->member)
#define KEPT_LIST(Type, member, count) KEPT(Type, member), .count_offset = offsetof(Type, count)

typedef struct Shape {
    const Field *fields; /* ends with a zeroed one */
    /* Unless NULL, makes the checks and defaults that involve several fields. `tidy` lacks those
     * that were at fault. */
    void (*finish)(const Site *site, void *record, json_t *tidy);
} Shape;

/* Returns the tidy copy, or NULL if `json` is not an object. What is absent and has no default
 * leaves `record` as it was. */
json_t *fields_read(const Site *site, const Shape *shape, json_t *json, void *record);
/* Adds an error for each entry of the tidy list `key` that repeats an earlier one. If `member` is
 * not NULL, the list holds records, and it names the one to compare. */
void fields_refuse_repeats(const Site *site, const json_t *tidy, const char *key,
                           const char *member);
