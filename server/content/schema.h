/* schema.h: JSON Schemas for a pack's files, made from the tables that the loader reads them by.
 * A schema covers each key's type and limits. What involves several keys is left to the loader. */
#pragma once

#include <jansson.h>

/* An object from each file's name, before .json, to its schema. Keywords of our own guide
 * the studio's forms: `x-widget`, `x-kind` (what a reference names) and `x-with` (for each choice,
 * the keys that go with it). `objects` is no file: it describes the classes of a map's objects,
 * and `x-part-kinds` says which kinds of part have a property. */
json_t *content_schemas(void);
/* Takes those keywords out, since a strict validator refuses what it does not know. */
void schema_strip_annotations(json_t *schema);
