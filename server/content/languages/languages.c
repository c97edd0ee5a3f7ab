#include "content/languages/languages.h"

#include <string.h>

#include "content/languages/language_file.h"

enum { GUESSES_MAX = 20 };

/* Adds it if it is new. NULL, with an error, if it is one too many. */
static json_t *language_of(const Site *site, json_t *languages, const LanguageTag *tag)
{
    json_t *language = json_object_get(languages, tag->text);
    if (language)
        return language;
    if (json_object_size(languages) == LANGUAGES_MAX) {
        site_error(site, "takes all the packs together past %d languages", LANGUAGES_MAX);
        return NULL;
    }
    language = json_pack("{sssosss{}s{}}", "tag", tag->text, "name", tag_own_name(tag), "direction",
                         tag_is_right_to_left(tag) ? "rtl" : "ltr", "texts", "interface");
    json_object_set_new(languages, tag->text, language);
    return language;
}

/* Returns the language that each pack is written in, by the pack's name. */
static json_t *read_written(Loader *loader, json_t *languages)
{
    json_t *written = json_object();
    LanguageTag of_base = {"en"};
    for (size_t i = 0; i < loader->packs.count; i++) {
        const Pack *pack = &loader->packs.items[i];
        Site file = site_of_file(loader, pack, "pack.json"), site = site_member(&file, "language");
        const char *given = json_string_value(json_object_get(pack->manifest, "language"));
        LanguageTag tag;
        bool is_given = given && tag_read(given, &tag);
        if (given && !is_given)
            site_error(&site, "must be " TAG_RULE ", not \"%s\"", given);
        if (is_given && i == 0)
            of_base = tag;
        json_object_set(written, pack->name,
                        language_of(&site, languages, is_given ? &tag : &of_base));
    }
    return written;
}

static void read_folder(Loader *loader, const Pack *pack, Originals *originals, json_t *languages)
{
    json_t *names = files_list(&pack->files, site_of_file(loader, pack, LANGUAGES_FOLDER).file),
           *seen = json_object();
    for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at)) {
        const char *name = json_object_iter_key(at);
        char *path = files_join(LANGUAGES_FOLDER, name);
        Site site = site_of_file(loader, pack, path);
        free(path);
        LanguageTag tag;
        if (!tag_of_file(name, &tag)) {
            if (name[0] != '.')
                site_warning(&site, "is not read: its name must be " TAG_RULE ", and .json");
            continue;
        }
        if (json_object_get(seen, tag.text)) {
            site_error(&site, "an earlier file is also for \"%s\"", tag.text);
            continue;
        }
        json_object_set_new(seen, tag.text, json_true());
        json_t *language = language_of(&site, languages, &tag);
        if (language)
            language_file_read(&site, &tag, originals, language);
    }
    json_decref(seen);
    json_decref(names);
}

/* A text is in the language of the first pack that has it. */
static void sort_originals(json_t *texts, const json_t *written)
{
    for (void *at = json_object_iter(texts); at; at = json_object_iter_next(texts, at)) {
        const char *pack = json_object_iter_key(json_object_iter(json_object_iter_value(at)));
        json_t *language = pack ? json_object_get(written, pack) : NULL;
        if (language && !json_object_get(language, "originals"))
            json_object_set_new(language, "originals", json_array());
        json_array_append_new(json_object_get(language, "originals"),
                              json_string(json_object_iter_key(at)));
    }
}

static size_t count_originals(const json_t *language)
{
    return json_array_size(json_object_get(language, "originals"));
}

/* Most of a world is in one language, whose originals then need no listing. */
static void name_usual(json_t *catalogue, json_t *languages)
{
    json_t *usual = NULL;
    for (void *at = json_object_iter(languages); at; at = json_object_iter_next(languages, at))
        if (!usual || count_originals(json_object_iter_value(at)) > count_originals(usual))
            usual = json_object_iter_value(at);
    json_object_del(usual, "originals");
    json_object_set(catalogue, "language", json_object_get(usual, "tag"));
}

/* Moves its translations into an asset. */
static void publish(AssetSet *assets, json_t *language)
{
    json_t *texts = json_object_get(language, "texts"),
           *interface = json_object_get(language, "interface"),
           *words = json_pack("{sOsO}", "texts", texts, "interface", interface);
    if (json_object_size(texts) || json_object_size(interface))
        json_object_set_new(language, "url", json_string(asset_set_add_json(assets, words)));
    json_object_set_new(language, "texts", json_boolean(json_object_size(texts)));
    json_object_set_new(language, "interface", json_boolean(json_object_size(interface)));
    json_decref(words);
}

json_t *content_interface(const ContentSources *sources)
{
    if (!sources->interface)
        return NULL;
    Faults ignored = {0};
    json_t *messages =
        files_read_json(&(Files){0}, sources->interface, PACK_FILE_MAX_MIB, &ignored);
    faults_free(&ignored);
    return messages;
}

void languages_read(Loader *loader)
{
    json_t *languages = json_object(), *written = read_written(loader, languages);
    Originals originals = {content_interface(loader->sources), GUESSES_MAX,
                           .may_lack_texts =
                               loader->faults->error_count || loader->sources->lone_map};
    for (size_t i = 0; i < loader->packs.count; i++)
        read_folder(loader, &loader->packs.items[i], &originals, languages);
    sort_originals(loader->texts, written);
    name_usual(loader->catalogue, languages);

    json_t *list = json_array();
    for (void *at = json_object_iter(languages); at; at = json_object_iter_next(languages, at)) {
        publish(loader->snapshot->assets, json_object_iter_value(at));
        json_array_append(list, json_object_iter_value(at));
    }
    json_object_set_new(loader->catalogue, "languages", list);
    json_decref(originals.messages);
    json_decref(written);
    json_decref(languages);
}
