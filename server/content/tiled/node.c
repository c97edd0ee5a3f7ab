#include "content/tiled/node.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static const char SPACES[] = " \t\r\n";

static bool is_blank(const char *text)
{
    return !text[strspn(text, SPACES)];
}

bool text_is(const char *text, const char *word)
{
    text += strspn(text, SPACES);
    return strncasecmp(text, word, strlen(word)) == 0 && is_blank(text + strlen(word));
}

const char *node_text(const json_t *node, const char *key)
{
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

const char *node_class(const json_t *node)
{
    const char *name = node_text(node, "class");
    return *name ? name : node_text(node, "type");
}

double value_number(const json_t *value)
{
    if (!json_is_string(value))
        return json_is_number(value) ? json_number_value(value) : NAN;
    char *end = NULL;
    double number = strtod(json_string_value(value), &end);
    return end != json_string_value(value) && is_blank(end) ? number : NAN;
}

json_t *number_to_json(double number)
{
    bool is_whole = number == floor(number) && fabs(number) < 0x1p53;
    return is_whole ? json_integer((json_int_t)number) : json_real(number);
}

bool value_is_true(const json_t *value)
{
    return json_is_true(value) || value_number(value) == 1 ||
           (json_is_string(value) && text_is(json_string_value(value), "true"));
}

bool node_flag(const json_t *node, const char *key, bool fallback)
{
    const json_t *value = json_object_get(node, key);
    return value ? value_is_true(value) : fallback;
}

bool node_has(const json_t *node, const char *key)
{
    const json_t *value = json_object_get(node, key);
    return value && !json_is_false(value);
}

double node_number(Reader *reader, const json_t *node, const char *key, double fallback,
                   double least, double most)
{
    const json_t *value = json_object_get(node, key);
    double number = value && !json_is_null(value) ? value_number(value) : fallback;
    if (number >= least && number <= most)
        return number;
    if (!value)
        reader_fail(reader, "\"%s\" is missing", key);
    else
        reader_fail(reader, "\"%s\" must be a number from %.0f to %.0f", key, least, most);
    return fallback;
}

int32_t node_integer(Reader *reader, const json_t *node, const char *key, int32_t fallback,
                     int32_t least, int32_t most)
{
    double number = node_number(reader, node, key, fallback, least, most);
    if (number != floor(number))
        reader_fail(reader, "\"%s\" must be a whole number", key);
    return (int32_t)number;
}

double node_pixels(Reader *reader, const json_t *node, const char *key)
{
    return node_number(reader, node, key, 0, -PIXELS_MAX, PIXELS_MAX);
}

bool node_colour(Reader *reader, const json_t *node, const char *key, Colour *colour)
{
    const char *text = node_text(node, key);
    if (!*text)
        return false;
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8))
        return reader_fail(reader, "\"%s\" must be a colour such as #rrggbb or #aarrggbb", key);
    unsigned long bits = strtoul(text, NULL, 16) | (digits == 6 ? 0xff000000 : 0);
    static const int SHIFTS[] = {16, 8, 0, 24};
    for (size_t i = 0; i < COUNT_OF(SHIFTS); i++)
        colour->parts[i] = (double)(bits >> SHIFTS[i] & UINT8_MAX) / UINT8_MAX;
    return true;
}

json_t *colour_to_json(Colour colour)
{
    json_t *parts = json_array();
    for (size_t i = 0; i < ALPHA; i++)
        json_array_append_new(parts, json_integer(lround(colour.parts[i] * UINT8_MAX)));
    return parts;
}

const json_t *node_property(const json_t *node, const char *name)
{
    size_t index = 0;
    const json_t *property = NULL;
    json_array_foreach(json_object_get(node, "properties"), index, property)
        if (text_is(node_text(property, "name"), name))
            return json_object_get(property, "value");
    return NULL;
}

bool node_has_wall_class(const json_t *node)
{
    return text_is(node_class(node), "collision") || text_is(node_class(node), "collides");
}

bool node_collides(const json_t *node, bool fallback)
{
    const json_t *collides = node_property(node, "collides");
    const json_t *collision = node_property(node, "collision");
    if (collides || collision)
        return value_is_true(collides) || value_is_true(collision);
    return fallback || node_has_wall_class(node);
}

bool node_stops_sight(const json_t *node, bool fallback)
{
    const json_t *elevation = node_property(node, "elevation");
    return elevation ? value_number(elevation) != 0 : fallback;
}
