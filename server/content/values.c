#include "content/values.h"

#include <math.h>
#include <string.h>

#include "content/references.h"
#include "content/scripts/sources.h"

enum { SHEET_COLUMNS = 12, SHEET_ROWS = 4, FRAME_SIDE_MAX = 256 };

void field_keep(const Field *field, void *record, const void *value)
{
    if (field->size)
        memcpy((char *)record + field->offset, value, field->size);
}

static json_t *keep_text(const Site *site, const Field *field, void *record, const char *text)
{
    const char *copy = field->size ? arena_copy_text(&site->loader->snapshot->arena, text) : NULL;
    field_keep(field, record, &copy);
    return json_string(text);
}

static bool check_number(const Site *site, const Field *field, const json_t *json, int32_t *number)
{
    double value = json_number_value(json);
    if (value < field->least || value > field->most || value != floor(value)) {
        site_error(site, "must be a whole number from %d to %d, not %.15g", field->least,
                   field->most, value);
        return false;
    }
    *number = (int32_t)value;
    return true;
}

json_t *value_read_number(const Site *site, const Field *field, json_t *json, void *record)
{
    int32_t number = 0;
    if (!check_number(site, field, json, &number))
        return NULL;
    field_keep(field, record, &number);
    return json_integer(number);
}

json_t *value_read_range(const Site *site, const Field *field, json_t *json, void *record)
{
    json_t *least = json_array_get(json, 0), *most = json_array_get(json, 1);
    if (json_array_size(json) != 2 || !json_is_number(least) || !json_is_number(most)) {
        site_error(site, "must be two numbers, [least, most]");
        return NULL;
    }
    Range range = {0};
    if (!check_number(site, field, least, &range.least) ||
        !check_number(site, field, most, &range.most))
        return NULL;
    if (range.least > range.most) {
        site_error(site, "its least, %d, is above its most, %d", range.least, range.most);
        return NULL;
    }
    field_keep(field, record, &range);
    return json_pack("[ii]", range.least, range.most);
}

json_t *value_read_flag(const Site *site, const Field *field, json_t *json, void *record)
{
    (void)site;
    field_keep(field, record, &(bool){json_is_true(json)});
    return json_incref(json);
}

json_t *value_read_text(const Site *site, const Field *field, json_t *json, void *record)
{
    const char *text = json_string_value(json);
    int32_t length = 0;
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < ' ') {
            site_error(site, "must be one line, with no tab or other control character");
            return NULL;
        }
        length += (*byte & 0xc0) != 0x80; /* not a continuation byte */
    }
    if (length < field->least || length > field->most) {
        site_error(site, "must have %d to %d characters, not %d", field->least, field->most,
                   length);
        return NULL;
    }
    return keep_text(site, field, record, text);
}

json_t *value_read_name(const Site *site, const Field *field, json_t *json, void *record)
{
    Word name = word_folded(json_string_value(json));
    if (word_is_name(name.text))
        return keep_text(site, field, record, name.text);
    site_error(site, "must be " NAME_RULE ", not \"%s\"", json_string_value(json));
    return NULL;
}

json_t *value_read_choice(const Site *site, const Field *field, json_t *json, void *record)
{
    int32_t choice = word_choice(json_string_value(json), field->choices);
    if (choice >= 0) {
        field_keep(field, record, &(int32_t){field->least + choice});
        return json_string(field->choices[choice]);
    }
    Buffer list = {0};
    for (const char *const *word = field->choices; *word; word++) {
        const char *separator = word == field->choices ? "" : word[1] ? ", " : " or ";
        buffer_append(&list, separator, strlen(separator));
        buffer_append(&list, *word, strlen(*word));
    }
    site_error(site, "must be %.*s, not \"%s\"", (int)list.size, (const char *)list.bytes,
               json_string_value(json));
    buffer_free(&list);
    return NULL;
}

json_t *value_read_colour(const Site *site, const Field *field, json_t *json, void *record)
{
    Word colour = word_folded(json_string_value(json));
    if (colour.text[0] == '#' && strspn(colour.text + 1, "0123456789abcdef") == 6 &&
        !colour.text[7])
        return keep_text(site, field, record, colour.text);
    site_error(site, "must be a colour such as \"#1e1626\", not \"%s\"", json_string_value(json));
    return NULL;
}

static bool check_sheet(const Site *site, const char *path, const Image *image)
{
    if (!image->width)
        site_error(site, "\"%s\" is not a PNG, as a sheet must be", path);
    else if (image->width % SHEET_COLUMNS || image->height % SHEET_ROWS)
        site_error(site,
                   "\"%s\" is %d by %d pixels, which does not divide into %d columns and %d rows",
                   path, image->width, image->height, SHEET_COLUMNS, SHEET_ROWS);
    else if (image->width > SHEET_COLUMNS * FRAME_SIDE_MAX ||
             image->height > SHEET_ROWS * FRAME_SIDE_MAX)
        site_error(site, "\"%s\" has frames of over %d pixels a side", path, FRAME_SIDE_MAX);
    else
        return true;
    return false;
}

json_t *value_read_image(const Site *site, const Field *field, json_t *json, void *record)
{
    const char *path = json_string_value(json);
    Image image;
    const char *failure =
        asset_set_add_image(site->loader->snapshot->assets, &site->pack->files,
                            site_of_file(site->loader, site->pack, path).file, &image);
    if (failure)
        site_error(site, "\"%s\" %s", path, failure);
    if (failure || (field->type == FIELD_SHEET && !check_sheet(site, path, &image)))
        return NULL;
    return keep_text(site, field, record, image.url);
}

json_t *value_read_script(const Site *site, const Field *field, json_t *json, void *record)
{
    const ScriptDef *script = sources_read(site, json_string_value(json));
    field_keep(field, record, &script);
    return script ? json_incref(json) : NULL;
}

json_t *value_read_reference(const Site *site, const Field *field, json_t *json, void *record)
{
    const DefHead *def = reference_resolve(site, field->kind, json_string_value(json));
    field_keep(field, record, &def);
    return def ? json_integer(def->id) : NULL;
}
