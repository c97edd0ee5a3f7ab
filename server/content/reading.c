#include "content/reading.h"

bool reading_has(const Reading *reading, const char *key)
{
    const json_t *given = json_object_get(reading->given, key);
    return (given && !json_is_null(given)) || reading_is_at_fault(reading, key);
}

bool reading_is_at_fault(const Reading *reading, const char *key)
{
    return !json_object_get(reading->tidy, key);
}

static bool is_soundly_given(const Reading *reading, const char *key)
{
    return reading_has(reading, key) && !reading_is_at_fault(reading, key);
}

void reading_refuse(const Reading *reading, const char *key, const char *where)
{
    if (is_soundly_given(reading, key))
        site_member_error(reading->site, key, "has no meaning %s", where);
}

void reading_refuse_without(const Reading *reading, const char *key, const char *needed)
{
    if (is_soundly_given(reading, key) && !reading_has(reading, needed))
        site_member_error(reading->site, key, "has no meaning without \"%s\"", needed);
}

/* NULL if it is at fault. */
static const json_t *value_at(const json_t *list, size_t index, const char *member)
{
    const json_t *entry = json_array_get(list, index);
    return member ? json_object_get(entry, member) : json_is_null(entry) ? NULL : entry;
}

void reading_refuse_repeats(const Reading *reading, const char *key, const char *member)
{
    const json_t *list = json_object_get(reading->tidy, key);
    Site list_site = site_member(reading->site, key);
    for (size_t i = 0; i < json_array_size(list); i++)
        for (size_t earlier = 0; earlier < i; earlier++)
            if (json_equal(value_at(list, i, member), value_at(list, earlier, member))) {
                Site element = site_element(&list_site, i);
                site_error(&element, "is the same %s as %s[%zu]", member ? member : "entry", key,
                           earlier);
                break;
            }
}

void reading_check_levels(const Reading *reading, const char *member)
{
    const json_t *levels = json_object_get(reading->tidy, "levels");
    Site list = site_member(reading->site, "levels");
    json_int_t before = -1;
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *given = value_at(levels, i, member);
        json_int_t experience = json_integer_value(given);
        Site level = site_element(&list, i), site = member ? site_member(&level, member) : level;
        if (i == 0 && experience != 0)
            site_error(&site, "must be 0 for the first level");
        else if (given && experience <= before)
            site_error(&site, "must be above that of the level before, %lld", before);
        before = experience;
    }
}
