/* values.h: reads the fields that hold no others. Private to content/. */
#pragma once

#include "content/fields.h"

/* Returns the tidy copy, or NULL once it has added an error. `json` is of the right JSON type. */
typedef json_t *FieldReader(const Site *site, const Field *field, json_t *json, void *record);

FieldReader value_read_number, value_read_range, value_read_flag, value_read_text, value_read_name,
    value_read_choice, value_read_colour, value_read_image, value_read_script, value_read_reference;

/* Copies the value to the field's place in `record`, if it has one. */
void field_keep(const Field *field, void *record, const void *value);
