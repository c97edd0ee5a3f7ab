#include "content/fields.h"

#include <string.h>

#include "base/table.h"
#include "content/flags.h"
#include "content/languages/texts.h"
#include "content/pages.h"
#include "content/references.h"
#include "content/values.h"

enum { SITE_DEPTH_MAX = 24 }; /* Conditions nest. */

/* What a FIELD_TALLY keeps for each entry. */
typedef struct {
    const DefHead *def;
    int32_t number;
} Entry;

#define IS_AN_ENTRY(Type, member)                                                                  \
    (sizeof(Type) == sizeof(Entry) && offsetof(Type, member) == offsetof(Entry, number))
_Static_assert(IS_AN_ENTRY(Amount, count) && IS_AN_ENTRY(Price, gold) &&
                   IS_AN_ENTRY(Lesson, gold) && IS_AN_ENTRY(Summons, count),
               "a tally is kept as any of these");

static FieldReader read_field;

static json_t *read_record(const Site *site, const Field *field, json_t *json, void *record)
{
    void *inner = (char *)record + field->offset;
    if (field->pointee_size) {
        inner = arena_alloc(&site->loader->snapshot->arena, 1, field->pointee_size);
        field_keep(field, record, (const void *)&inner);
    }
    return fields_read(site, field->shape, json, inner);
}

static bool check_length(const Site *site, const Field *field, size_t count)
{
    bool fits = count >= (size_t)field->least && count <= (size_t)field->most;
    if (!fits)
        site_error(site, "must have %d to %d entries, not %zu", field->least, field->most, count);
    return fits;
}

static void *keep_array(const Site *site, const Field *field, void *record, size_t count,
                        size_t size)
{
    void *elements = arena_alloc(&site->loader->snapshot->arena, count, size);
    field_keep(field, record, (const void *)&elements);
    if (field->size)
        memcpy((char *)record + field->count_offset, &count, sizeof count);
    return elements;
}

static json_t *read_list(const Site *site, const Field *field, json_t *json, void *record)
{
    size_t count = json_array_size(json), size = field->element->size;
    if (!check_length(site, field, count))
        return NULL;
    char *elements = keep_array(site, field, record, count, size);

    json_t *tidy = json_array();
    for (size_t i = 0; i < count; i++) {
        Site element = site_element(site, i);
        json_t *value =
            read_field(&element, field->element, json_array_get(json, i), elements + i * size);
        json_array_append_new(tidy, value ? value : json_null());
    }
    return tidy;
}

static json_t *read_tally(const Site *site, const Field *field, json_t *json, void *record)
{
    if (!check_length(site, field, json_object_size(json)))
        return NULL;
    Entry *entry = keep_array(site, field, record, json_object_size(json), sizeof(Entry));
    const char *noun = KINDS[field->kind].noun;

    json_t *tidy = json_array();
    Table seen = {0}; /* `sword` and `core:sword` are different keys to JSON */
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at), entry++) {
        Site member = site_member(site, json_object_iter_key(at));
        entry->def = reference_resolve(&member, field->kind, json_object_iter_key(at));
        json_t *number = read_field(&member, field->element, json_object_iter_value(at), entry);
        if (entry->def && table_get(&seen, entry->def->id))
            site_error(&member, "an earlier entry is also the %s \"%s\"", noun, entry->def->key);
        if (entry->def) {
            table_put(&seen, entry->def->id, entry);
            json_array_append_new(
                tidy, json_pack("{sisO?}", noun, (int)entry->def->id, field->element->key, number));
        }
        json_decref(number);
    }
    table_free(&seen);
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
    FieldReader *read;
} FIELD_TYPES[FIELD_TYPE_COUNT] = {
    [FIELD_NUMBER] = {NUMBER, value_read_number}, [FIELD_RANGE] = {LIST, value_read_range},
    [FIELD_FLAG] = {FLAG, value_read_flag},       [FIELD_TEXT] = {TEXT, value_read_text},
    [FIELD_NAME] = {TEXT, value_read_name},       [FIELD_CHOICE] = {TEXT, value_read_choice},
    [FIELD_COLOUR] = {TEXT, value_read_colour},   [FIELD_IMAGE] = {TEXT, value_read_image},
    [FIELD_SHEET] = {TEXT, value_read_image},     [FIELD_REFERENCE] = {TEXT, value_read_reference},
    [FIELD_RECORD] = {OBJECT, read_record},       [FIELD_LIST] = {LIST, read_list},
    [FIELD_TALLY] = {OBJECT, read_tally},         [FIELD_PAGE] = {TEXT, pages_read_one},
    [FIELD_STORY_FLAG] = {TEXT, flags_read_one},  [FIELD_SCRIPT] = {TEXT, value_read_script},
};

static bool check_type(const Site *site, const json_t *json, const char *wanted)
{
    const char *found = JSON_TYPES[json_typeof(json)];
    if (json_is_null(json)) /* as the studio saves a row that was left empty */
        site_error(site, "is blank: fill it in with %s, or remove it",
                   wanted == TEXT ? "text" : wanted);
    else if (found != wanted)
        site_error(site, "must be %s, not %s", wanted, found);
    return found == wanted;
}

static json_t *read_field(const Site *site, const Field *field, json_t *json, void *record)
{
    json_t *tidy = check_type(site, json, FIELD_TYPES[field->type].json_type)
                       ? FIELD_TYPES[field->type].read(site, field, json, record)
                       : NULL;
    if (!tidy)
        unread_add_json(&site->loader->unread, json);
    else if (field->translated)
        texts_note(site, json_string_value(tidy));
    return tidy;
}

json_t *field_default(const Field *field)
{
    if (field->required || field->no_default)
        return NULL;
    if (field->type == FIELD_NUMBER)
        return json_integer(field->fallback);
    if (field->type == FIELD_FLAG)
        return json_false();
    if (field->fallback_range.most)
        return json_pack("[ii]", field->fallback_range.least, field->fallback_range.most);
    if (field->type == FIELD_LIST)
        return json_array();
    if (field->type == FIELD_TALLY || field->type == FIELD_RECORD)
        return json_object();
    return field->fallback_text ? json_string(field->fallback_text) : NULL;
}

static json_t *read_default(const Site *site, const Field *field, void *record)
{
    json_t *fallback = field_default(field);
    json_t *tidy = fallback ? read_field(site, field, fallback, record) : json_null();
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
        unread_add_json(&site->loader->unread, json_object_iter_value(at));
        if (guess.best)
            json_object_set_new(meant, guess.best, json_true());
    }
    return meant;
}

json_t *fields_read(const Site *site, const Shape *shape, json_t *json, void *record)
{
    if (!check_type(site, json, OBJECT))
        return NULL;
    if (site->depth > SITE_DEPTH_MAX) {
        site_error(site, "is more than %d keys and lists deep", SITE_DEPTH_MAX);
        return NULL;
    }
    size_t errors_before = site->loader->faults->error_count;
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
        shape->finish(&(Reading){site, json, record, tidy, errors_before});
    return tidy;
}
