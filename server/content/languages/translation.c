#include "content/languages/translation.h"

#include <string.h>

#include "content/values.h"

static const char NAME_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

/* Adds their names as keys. False if a brace is part of none. */
static bool list_placeholders(const char *text, json_t *names)
{
    bool are_whole = true;
    for (const char *at = text; (at = strpbrk(at, "{}")); at++) {
        size_t length = *at == '{' ? strspn(at + 1, NAME_CHARACTERS) : 0;
        if (length && at[length + 1] == '}') {
            json_object_setn_new(names, at + 1, length, json_true());
            at += length + 1;
        } else {
            are_whole = false;
        }
    }
    return are_whole;
}

/* What a translation may use, and what it has used. */
typedef struct {
    json_t *offered; /* NULL if that is not known */
    json_t *used;
    bool may_have_braces;
} Placeholders;

static Placeholders placeholders_of(json_t *original)
{
    Placeholders names = {original ? json_object() : NULL, json_object(), !original};
    if (json_is_string(original))
        names.may_have_braces = !list_placeholders(json_string_value(original), names.offered);
    for (void *at = json_object_iter(original); at; at = json_object_iter_next(original, at)) {
        list_placeholders(json_string_value(json_object_iter_value(at)), names.offered);
        json_object_set_new(names.offered, "count", json_false()); /* It may go unsaid. */
    }
    return names;
}

static void refuse_placeholder(const Site *site, const char *name, json_t *offered)
{
    Buffer list = {0};
    for (void *at = json_object_iter(offered); at; at = json_object_iter_next(offered, at)) {
        char *entry = mem_format("%s{%s}", list.size ? ", " : "", json_object_iter_key(at));
        buffer_append(&list, entry, strlen(entry));
        free(entry);
    }
    buffer_append(&list, "", 1);
    site_error(site, "has {%s}, but the original has %s", name,
               list.size > 1 ? (const char *)list.bytes : "no placeholder");
    buffer_free(&list);
}

static void check_line(const Site *site, json_t *line, const Placeholders *names)
{
    static const Field LINE = {.least = 1, .most = TRANSLATION_CHARACTERS_MAX};
    if (!json_is_string(line)) {
        site_error(site, "must be text in quotes");
        return;
    }
    json_decref(value_read_text(site, &LINE, line, NULL));
    json_t *own = json_object();
    if (!list_placeholders(json_string_value(line), own) && !names->may_have_braces)
        site_error(site, "has a brace that is not part of a placeholder, such as {name}");
    for (void *at = json_object_iter(own); at; at = json_object_iter_next(own, at))
        if (names->offered && !json_object_get(names->offered, json_object_iter_key(at)))
            refuse_placeholder(site, json_object_iter_key(at), names->offered);
    json_object_update_new(names->used, own);
}

static void check_plural(const Site *site, json_t *plural, const Placeholders *names,
                         PluralForms forms)
{
    if (names->offered && !json_object_get(names->offered, "count"))
        site_error(site, "has plural forms, but the original has no {count} to choose among them");
    for (void *at = json_object_iter(plural); at; at = json_object_iter_next(plural, at)) {
        const char *form = json_object_iter_key(at);
        Site member = site_member(site, form);
        int index = word_choice(form, PLURAL_FORMS);
        if (index < 0 || strcmp(form, PLURAL_FORMS[index]) != 0)
            site_error(&member, "a plural form must be zero, one, two, few, many or other");
        else if (!(forms.possible >> index & 1))
            site_warning(&member, "is never shown: this language has no such form");
        check_line(&member, json_object_iter_value(at), names);
    }
    if (!json_object_get(plural, "other")) {
        site_member_error(site, "other", "is required among plural forms");
        return;
    }
    for (size_t i = 0; PLURAL_FORMS[i]; i++)
        if (forms.everyday >> i & 1 && !json_object_get(plural, PLURAL_FORMS[i]))
            site_warning(site,
                         "lacks the form \"%s\", which this language has; \"other\" stands in",
                         PLURAL_FORMS[i]);
}

static void warn_of_unused(const Site *site, const Placeholders *names)
{
    json_t *offered = names->offered;
    for (void *at = json_object_iter(offered); at; at = json_object_iter_next(offered, at))
        if (json_is_true(json_object_iter_value(at)) &&
            !json_object_get(names->used, json_object_iter_key(at)))
            site_warning(site, "leaves out {%s}", json_object_iter_key(at));
}

bool translation_is_blank(const json_t *translation)
{
    return json_is_null(translation) || json_object_get(translation, TRANSLATION_TO_DO) ||
           (json_is_string(translation) && !*word_folded(json_string_value(translation)).text);
}

bool translation_check(const Site *site, json_t *translation, json_t *original, PluralForms forms)
{
    if (translation_is_blank(translation))
        return false;
    const Faults *faults = site->loader->faults;
    size_t errors_before = faults->error_count;
    Placeholders names = placeholders_of(original);
    if (json_is_object(translation))
        check_plural(site, translation, &names, forms);
    else
        check_line(site, translation, &names);
    if (faults->error_count == errors_before)
        warn_of_unused(site, &names);
    json_decref(names.offered);
    json_decref(names.used);
    return faults->error_count == errors_before;
}
