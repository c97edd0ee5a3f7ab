#include "content/languages/worksheet.h"

#include <string.h>

#include "content/languages/translation.h"

/* A file that is there may spell the tag in another way. */
static char *path_in(const char *folder, const LanguageTag *tag, bool *exists)
{
    char *path = NULL;
    json_t *names = files_list(&(Files){0}, folder);
    for (void *at = json_object_iter(names); at && !path; at = json_object_iter_next(names, at)) {
        LanguageTag other;
        if (tag_of_file(json_object_iter_key(at), &other) && strcmp(other.text, tag->text) == 0)
            path = files_join(folder, json_object_iter_key(at));
    }
    json_decref(names);
    *exists = path;
    return path ? path : mem_format("%s/%s.json", folder, tag->text);
}

/* Takes `blank`. */
static void offer(Worksheet *sheet, const char *section, const char *key, json_t *blank)
{
    if (!json_is_object(json_object_get(sheet->json, section)))
        json_object_set_new(sheet->json, section, json_object());
    json_t *entries = json_object_get(sheet->json, section);
    if (!json_object_get(entries, key)) {
        json_object_set(entries, key, blank);
        sheet->added++;
    }
    sheet->blank += translation_is_blank(json_object_get(entries, key));
    json_decref(blank);
}

static void offer_interface(Worksheet *sheet, const ContentSources *sources, Faults *faults)
{
    json_t *messages = content_interface(sources);
    if (!messages)
        faults_add(faults, FAULT_ERROR, sources->interface, "",
                   "cannot be read; it is built with the client");
    for (void *at = json_object_iter(messages); at; at = json_object_iter_next(messages, at))
        offer(sheet, "interface", json_object_iter_key(at),
              json_pack("{sO}", TRANSLATION_TO_DO, json_object_iter_value(at)));
    json_decref(messages);
}

Worksheet worksheet_make(const ContentSources *sources, const char *folder,
                         const WorksheetOrder *order, Faults *faults)
{
    bool exists = false;
    Worksheet sheet = {.path = path_in(folder, &order->tag, &exists)};
    json_t *texts = content_texts(sources, order->has_all_packs, faults);
    if (!faults->error_count)
        sheet.json = exists ? files_read_json(&(Files){0}, sheet.path, PACK_FILE_MAX_MIB, faults)
                            : json_pack("{sosb}", "name", tag_own_name(&order->tag),
                                        "machine_translated", false);
    for (size_t i = 0; sheet.json && i < json_array_size(texts); i++)
        offer(&sheet, "texts", json_string_value(json_array_get(texts, i)), json_string(""));
    if (sheet.json && order->has_interface)
        offer_interface(&sheet, sources, faults);
    json_decref(texts);
    if (faults->error_count) {
        json_decref(sheet.json);
        sheet.json = NULL;
    }
    return sheet;
}

void worksheet_free(Worksheet *sheet)
{
    free(sheet->path);
    json_decref(sheet->json);
}
