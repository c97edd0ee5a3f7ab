/* schema.h: JSON Schemas for a pack's files, made from the tables that the loader reads them by.
 * A schema covers each key's type and limits. What involves several keys is left to the loader. */
#pragma once

#include <jansson.h>

/* An object from each file's name, before .json, to its schema. */
json_t *content_schemas(void);
