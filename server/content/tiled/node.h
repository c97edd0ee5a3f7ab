/* node.h: reads the fields of a document's objects. XML has only text, so a number or a truth may
 * also come as text. A node may be NULL, and then has no fields. */
#pragma once

#include "content/tiled/reader.h"

/* Red, green, blue and alpha, each from 0 to 1. */
typedef struct {
    double parts[4];
} Colour;

enum { ALPHA = 3 };

/* Empty if absent. */
const char *node_text(const json_t *node, const char *key);
/* `class`, or `type` as most versions of Tiled call it. */
const char *node_class(const json_t *node);
bool node_flag(const json_t *node, const char *key, bool fallback);
/* Whether it has that child element, or in JSON that field, other than as false. */
bool node_has(const json_t *node, const char *key);

/* These return the fallback if the field is absent, or after failing if it is bad. A fallback
 * outside the range makes the field required. */
double node_number(Reader *reader, const json_t *node, const char *key, double fallback,
                   double least, double most);
int32_t node_integer(Reader *reader, const json_t *node, const char *key, int32_t fallback,
                     int32_t least, int32_t most);
/* A length or position, by default 0. */
double node_pixels(Reader *reader, const json_t *node, const char *key);
/* Returns whether there is one. */
bool node_colour(Reader *reader, const json_t *node, const char *key, Colour *colour);
/* `[red, green, blue]`, each to 255. */
json_t *colour_to_json(Colour colour);

/* Custom properties. Case and surrounding spaces do not matter in a name. NULL if there is none. */
const json_t *node_property(const json_t *node, const char *name);
bool value_is_true(const json_t *value);
/* Not a number if it is none. */
double value_number(const json_t *value);
/* A whole number is the shorter, and much the quicker to print. NULL unless it is finite. */
json_t *number_to_json(double number);
/* Whether its class is `collides` or `collision`. */
bool node_has_wall_class(const json_t *node);
/* What a property of either name says, or else true if it has such a class. */
bool node_collides(const json_t *node, bool fallback);
/* Whether `elevation` lets a wall stop sight. */
bool node_stops_sight(const json_t *node, bool fallback);

/* Whether `text` is `word`, apart from case and surrounding spaces. */
bool text_is(const char *text, const char *word);
