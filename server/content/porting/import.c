#include "content/porting/import.h"

#include <ctype.h>
#include <string.h>

#include "content/documents/beneath.h"
#include "content/documents/rehome.h"
#include "content/porting/names.h"
#include "content/porting/origin.h"

typedef struct {
    const ZoneImport *import;
    const Origin *origin;
    Beneath *packs;
} Move;

static bool exists(const Move *move, KindId kind, Word key)
{
    return (kind == KIND_ZONE && strcmp(key.text, move->import->key) == 0) ||
           beneath_writer(move->packs, kind, key.text);
}

/* What it meant where it was; or else the zone's own; or else, as in a lone map, any pack's. */
static Word find_meaning(const Move *move, KindId kind, Word name)
{
    const char *zone = move->import->key;
    Word key = rehome_key(move->origin->home.text, name.text);
    if (kind == KIND_ZONE && strcmp(key.text, move->origin->key.text) == 0)
        return word_folded(zone); /* A portal within the zone stays within it. */
    if (!exists(move, kind, key))
        key = rehome_key(word_prefix(zone).text, name.text);
    const Stack *stack = beneath_stack(move->packs);
    for (size_t i = stack_count(stack); !exists(move, kind, key) && i--;)
        key = rehome_key(stack_pack(stack, i)->name, name.text);
    return exists(move, kind, key) ? key : (Word){""};
}

static Word rename_for_zone(void *context, KindId kind, Word name)
{
    const Move *move = context;
    Word key = find_meaning(move, kind, name);
    bool is_own = strcmp(word_prefix(key.text).text, word_prefix(move->import->key).text) == 0;
    return is_own ? word_folded(name_without_pack(key.text)) : key;
}

/* `old_mill` gives `Old mill`. */
static json_t *title_of(const char *key)
{
    Word title = word_folded(name_without_pack(key));
    for (char *at = title.text; *at; at++)
        *at = (char)(*at == '_' ? ' ' : at == title.text ? toupper(*at) : *at);
    return json_string(isalnum(*title.text) ? title.text : key);
}

static json_t *define_zone(ZoneImport *import, Move *move, const char *title)
{
    json_t *zone = json_pack("{so}", "name", title_of(import->key));
    json_object_update(zone, move->origin->zone);
    if (title)
        json_object_set_new(zone, "name", json_string(title));
    names_change_in_zone(&import->bundle, zone, rename_for_zone, move);
    return zone;
}

bool zone_import_prepare(ZoneImport *import, const char *title)
{
    Origin origin = origin_find(import->from, import->map_path);
    Move move = {import, &origin, beneath_open(import->sources, NULL)};
    import->bundle = (Bundle){.from = import->from,
                              .scripts_from = origin.folder,
                              .scripts_pack = *origin.pack.text ? origin.pack.text : "no pack",
                              .stack = beneath_stack(move.packs),
                              .pack = import->pack,
                              .faults = import->faults};
    size_t errors_before = import->faults->error_count;
    if (bundle_make(&import->bundle, import->map_path)) {
        names_change_in_map(&import->bundle, rename_for_zone, &move);
        if (!beneath_writer(move.packs, KIND_ZONE, import->key))
            import->zone = define_zone(import, &move, title);
        zone_import_repair(import, &(Faults){0}, "");
    }
    beneath_close(move.packs);
    origin_free(&origin);
    return import->faults->error_count == errors_before;
}

void zone_import_free(ZoneImport *import)
{
    bundle_free(&import->bundle);
    json_decref(import->zone);
}
