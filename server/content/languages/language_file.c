#include "content/languages/language_file.h"

#include <string.h>

#include "content/languages/translation.h"
#include "content/shapes/shapes.h"

enum { GUESS_LENGTH_GAP_MAX = 8 };

/* One of the file's two tables. */
typedef struct {
    const char *key;
    const char *stray; /* the fault of an entry that translates nothing */
    json_t *known;     /* by what its entries are filed under; NULL if anything may be */
    bool is_by_text;   /* An entry's key is itself the original. */
} Section;

static void warn_of_stray(const Site *site, const Section *section, const char *key,
                          Originals *originals)
{
    if (section->is_by_text && originals->may_lack_texts)
        return;
    Guess guess = {.typed = key};
    void *at = originals->guesses_left ? json_object_iter(section->known) : NULL;
    originals->guesses_left -= at != NULL;
    for (long length = (long)strlen(key); at; at = json_object_iter_next(section->known, at))
        if (labs((long)json_object_iter_key_len(at) - length) <= GUESS_LENGTH_GAP_MAX)
            guess_offer(&guess, json_object_iter_key(at), json_object_iter_key(at));
    if (guess.best)
        site_warning(site, "%s; did you mean \"%s\"?", section->stray, guess.best);
    else
        site_warning(site, "%s", section->stray);
}

/* The key as it stands, if that is known, and otherwise without the spaces round it. */
static json_t *key_among(const json_t *known, const char *key)
{
    size_t length = strlen(key);
    if (json_object_get(known, key))
        return json_string(key);
    for (; *key == ' '; length--)
        key++;
    while (length && key[length - 1] == ' ')
        length--;
    return json_stringn(key, length);
}

static void read_section(const Site *file_site, const Section *section, json_t *entries,
                         PluralForms forms, Originals *originals, json_t *kept)
{
    Site site = site_member(file_site, section->key);
    if (entries && !json_is_null(entries) && !json_is_object(entries))
        site_error(&site, "must be an object, in { }");
    for (void *at = json_object_iter(entries); at; at = json_object_iter_next(entries, at)) {
        Site entry = site_member(&site, json_object_iter_key(at));
        json_t *key = key_among(section->known, json_object_iter_key(at)),
               *translation = json_object_iter_value(at),
               *known = json_object_get(section->known, json_string_value(key));
        if (section->known && !known)
            warn_of_stray(&entry, section, json_string_value(key), originals);
        else if (translation_check(&entry, translation, section->is_by_text ? key : known, forms))
            json_object_set(kept, json_string_value(key), translation);
        json_decref(key);
    }
}

static void read_heading(const Site *site, json_t *heading, json_t *language)
{
    json_t *tidy = fields_read(site, &LANGUAGE_SHAPE, heading, NULL);
    for (void *at = json_object_iter(tidy); at; at = json_object_iter_next(tidy, at)) {
        json_t *value = json_object_iter_value(at);
        if (!json_is_null(value) && !json_is_false(value))
            json_object_set(language, json_object_iter_key(at), value);
    }
    json_decref(tidy);
}

void language_file_read(const Site *site, const LanguageTag *tag, Originals *originals,
                        json_t *language)
{
    bool unreadable = false;
    json_t *file = site_read_object(site, &unreadable);
    if (!file)
        return;
    const Section sections[] = {
        {"texts", "matches no text of the packs", site->loader->texts, .is_by_text = true},
        {"interface", "is not a message of the interface", originals->messages, false},
    };
    PluralForms forms = tag_plural_forms(tag);
    for (const Section *section = sections; section < sections + COUNT_OF(sections); section++) {
        read_section(site, section, json_object_get(file, section->key), forms, originals,
                     json_object_get(language, section->key));
        json_object_del(file, section->key);
    }
    read_heading(site, file, language);
    json_decref(file);
}
