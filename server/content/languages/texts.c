#include "content/languages/texts.h"

#include <ctype.h>
#include <string.h>

#include "content/languages/literals.h"

/* Lets it be translated. Returns the packs that offer it to their translators. */
static json_t *admit(const Site *site, const char *text)
{
    json_t *texts = site->loader->texts;
    if (!json_object_get(texts, text))
        json_object_set_new(texts, text, json_object());
    return json_object_get(texts, text);
}

void texts_note(const Site *site, const char *text)
{
    if (*text && site->pack)
        json_object_set_new(admit(site, text), site->pack->name, json_true());
}

/* Keys, aliases and paths are one word of ASCII, and start with a small letter. */
static bool is_prose(const char *text)
{
    bool has_letter = false, is_wordy = isupper((unsigned char)*text);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        has_letter |= isalpha(*at) || !isascii(*at);
        is_wordy |= *at == ' ' || !isascii(*at);
    }
    return has_letter && is_wordy;
}

void texts_note_script(const Site *site, const char *source)
{
    json_t *literals = literals_of_script(source);
    for (size_t i = 0; i < json_array_size(literals); i++) {
        const char *text = json_string_value(json_array_get(literals, i));
        if (is_prose(text))
            texts_note(site, text);
        else
            admit(site, text);
    }
    json_decref(literals);
}

void texts_note_replaced(const Site *site, json_t *definition)
{
    ARRAY(json_t *) values = {0};
    array_push(&values, definition);
    while (values.count) {
        json_t *value = values.items[--values.count];
        for (size_t i = 0; i < json_array_size(value); i++)
            array_push(&values, json_array_get(value, i));
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
            array_push(&values, json_object_iter_value(at));
        const char *text = json_string_value(value);
        if (text && *text == '@') /* a page's speaker */
            text += strcspn(text, " ");
        if (text)
            admit(site, text + strspn(text, " "));
    }
    array_free(&values);
}
