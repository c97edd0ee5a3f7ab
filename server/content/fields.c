#include "content/fields.h"

#include <math.h>
#include <string.h>

#include "content/references.h"

enum { SHEET_COLUMNS = 12, SHEET_ROWS = 4, FRAME_SIDE_MAX = 256 };

/* Each returns the tidy copy, or NULL once it has added an error. */
typedef json_t *Reader(const Site *site, const Field *field, json_t *json, void *record);
static Reader read_field;

static void keep(const Field *field, void *record, const void *value)
{
    if (field->size)
        memcpy((char *)record + field->offset, value, field->size);
}

static json_t *keep_text(const Site *site, const Field *field, void *record, const char *text)
{
    const char *copy = field->size ? arena_copy_text(&site->loader->snapshot->arena, text) : NULL;
    keep(field, record, &copy);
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

static json_t *read_number(const Site *site, const Field *field, json_t *json, void *record)
{
    int32_t number = 0;
    if (!check_number(site, field, json, &number))
        return NULL;
    keep(field, record, &number);
    return json_integer(number);
}

static json_t *read_range(const Site *site, const Field *field, json_t *json, void *record)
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
    keep(field, record, &range);
    return json_pack("[ii]", range.least, range.most);
}

static json_t *read_flag(const Site *site, const Field *field, json_t *json, void *record)
{
    (void)site;
    keep(field, record, &(bool){json_is_true(json)});
    return json_incref(json);
}

static json_t *read_text(const Site *site, const Field *field, json_t *json, void *record)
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

static json_t *read_name(const Site *site, const Field *field, json_t *json, void *record)
{
    Word name = word_folded(json_string_value(json));
    if (word_is_name(name.text))
        return keep_text(site, field, record, name.text);
    site_error(site, "must be " NAME_RULE ", not \"%s\"", json_string_value(json));
    return NULL;
}

static json_t *read_choice(const Site *site, const Field *field, json_t *json, void *record)
{
    int32_t choice = word_choice(json_string_value(json), field->choices);
    if (choice >= 0) {
        keep(field, record, &choice);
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

static json_t *read_colour(const Site *site, const Field *field, json_t *json, void *record)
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

static json_t *read_image(const Site *site, const Field *field, json_t *json, void *record)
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

static json_t *read_reference(const Site *site, const Field *field, json_t *json, void *record)
{
    const DefHead *def = reference_resolve(site, field->kind, json_string_value(json));
    keep(field, record, &def);
    return def ? json_integer(def->id) : NULL;
}

static json_t *read_record(const Site *site, const Field *field, json_t *json, void *record)
{
    return fields_read(site, field->shape, json, (char *)record + field->offset);
}

static json_t *read_list(const Site *site, const Field *field, json_t *json, void *record)
{
    size_t count = json_array_size(json), size = field->element->size;
    if (count < (size_t)field->least || count > (size_t)field->most) {
        site_error(site, "must have %d to %d entries, not %zu", field->least, field->most, count);
        return NULL;
    }
    char *elements = arena_alloc(&site->loader->snapshot->arena, count, size);
    keep(field, record, &elements);
    if (field->size)
        memcpy((char *)record + field->count_offset, &count, sizeof count);

    json_t *tidy = json_array();
    for (size_t i = 0; i < count; i++) {
        Site element = site_element(site, i);
        json_t *value =
            read_field(&element, field->element, json_array_get(json, i), elements + i * size);
        json_array_append_new(tidy, value ? value : json_null());
    }
    return tidy;
}

static const char NUMBER[] = "a number", FLAG[] = "true or false", TEXT[] = "text in quotes",
                  LIST[] = "a list", OBJECT[] = "an object";

static const char *const JSON_TYPES[] = {
    [JSON_OBJECT] = OBJECT, [JSON_ARRAY] = LIST, [JSON_STRING] = TEXT, [JSON_INTEGER] = NUMBER,
    [JSON_REAL] = NUMBER,   [JSON_TRUE] = FLAG,  [JSON_FALSE] = FLAG,  [JSON_NULL] = "null",
};

static const struct {
    const char *json_type;
    Reader *read;
} FIELD_TYPES[FIELD_TYPE_COUNT] = {
    [FIELD_NUMBER] = {NUMBER, read_number}, [FIELD_RANGE] = {LIST, read_range},
    [FIELD_FLAG] = {FLAG, read_flag},       [FIELD_TEXT] = {TEXT, read_text},
    [FIELD_NAME] = {TEXT, read_name},       [FIELD_CHOICE] = {TEXT, read_choice},
    [FIELD_COLOUR] = {TEXT, read_colour},   [FIELD_IMAGE] = {TEXT, read_image},
    [FIELD_SHEET] = {TEXT, read_image},     [FIELD_REFERENCE] = {TEXT, read_reference},
    [FIELD_RECORD] = {OBJECT, read_record}, [FIELD_LIST] = {LIST, read_list},
};

static bool check_type(const Site *site, const json_t *json, const char *wanted)
{
    const char *found = JSON_TYPES[json_typeof(json)];
    if (found != wanted)
        site_error(site, "must be %s, not %s", wanted, found);
    return found == wanted;
}

static json_t *read_field(const Site *site, const Field *field, json_t *json, void *record)
{
    if (!check_type(site, json, FIELD_TYPES[field->type].json_type))
        return NULL;
    return FIELD_TYPES[field->type].read(site, field, json, record);
}

static json_t *read_default(const Site *site, const Field *field, void *record)
{
    if (field->type != FIELD_NUMBER && !field->fallback_text)
        return json_null();
    json_t *fallback =
        field->fallback_text ? json_string(field->fallback_text) : json_integer(field->fallback);
    json_t *tidy = read_field(site, field, fallback, record);
    json_decref(fallback);
    return tidy;
}

/* Returns an object whose keys are the fields that the unknown keys seem meant for. */
static json_t *refuse_unknown_keys(const Site *site, const Shape *shape, json_t *json)
{
    json_t *meant = json_object();
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        Guess guess = {.typed = json_object_iter_key(at)};
        const Field *field = shape->fields;
        while (field->key && strcmp(field->key, guess.typed) != 0)
            field++;
        if (field->key)
            continue;
        for (field = shape->fields; field->key; field++)
            guess_offer(&guess, field->key, field->key);
        site_member_error(site, guess.typed, "unknown key%s", guess_hint(&guess).text);
        if (guess.best)
            json_object_set_new(meant, guess.best, json_true());
    }
    return meant;
}

json_t *fields_read(const Site *site, const Shape *shape, json_t *json, void *record)
{
    if (!check_type(site, json, OBJECT))
        return NULL;
    json_t *tidy = json_object(), *mistyped = refuse_unknown_keys(site, shape, json);
    for (const Field *field = shape->fields; field->key; field++) {
        Site member = site_member(site, field->key);
        json_t *given = json_object_get(json, field->key), *value = NULL;
        if (given && !json_is_null(given))
            value = read_field(&member, field, given, record);
        else if (json_object_get(mistyped, field->key))
            continue;
        else if (field->required)
            site_error(&member, "is required");
        else
            value = read_default(&member, field, record);
        if (value)
            json_object_set_new(tidy, field->key, value);
    }
    json_decref(mistyped);
    if (shape->finish)
        shape->finish(site, record, tidy);
    return tidy;
}

void fields_refuse_repeats(const Site *site, const json_t *tidy, const char *key,
                           const char *member)
{
    const json_t *list = json_object_get(tidy, key);
    Site list_site = site_member(site, key);
    for (size_t i = 0; i < json_array_size(list); i++)
        for (size_t earlier = 0; earlier < i; earlier++) {
            const json_t *a = json_array_get(list, i), *b = json_array_get(list, earlier);
            if (!json_is_null(a) && json_equal(member ? json_object_get(a, member) : a,
                                               member ? json_object_get(b, member) : b)) {
                Site element = site_element(&list_site, i);
                site_error(&element, "is the same %s as %s[%zu]", member ? member : "entry", key,
                           earlier);
                break;
            }
        }
}
