#include "content/tiled/templates.h"

#include <string.h>

#include "content/tiled/document.h"
#include "content/tiled/node.h"
#include "content/tiled/tilesets.h"

Template *template_of(Reader *reader, const json_t *object)
{
    const char *source = node_text(object, "template");
    if (!*source)
        return NULL;
    char *wanted = files_beside(reader->file, source);
    for (size_t i = 0; i < reader->templates.count; i++) {
        if (strcmp(reader->templates.items[i]->path, wanted) == 0) {
            free(wanted);
            return reader->templates.items[i];
        }
    }
    const char *path = reader_keep(reader, wanted);
    if (!reader_spend(reader, BUDGET_TEMPLATES, 1))
        return NULL;
    Template *template = arena_new(&reader->arena, Template);
    *template = (Template){.path = path, .root = document_read(reader, path, "template")};
    array_push(&reader->templates, template);

    json_t *tileset = json_object_get(template->root, "tileset");
    if (tileset) {
        const char *file = reader->file;
        const char *place = reader->place;
        tilesets_add(reader, path, tileset, &template->ids);
        reader->file = file;
        reader->place = place;
    }
    return template;
}

void templates_free(Reader *reader)
{
    for (size_t i = 0; i < reader->templates.count; i++) {
        json_decref(reader->templates.items[i]->root);
        tile_ids_free(&reader->templates.items[i]->ids);
    }
    array_free(&reader->templates);
}

/* An object that has a shape of its own takes none from its template. */
static void drop_replaced_shape(json_t *inherited, const json_t *node)
{
    static const char *const SHAPES[] = {"polygon", "polyline", "ellipse", "capsule", "point"};
    bool has_shape = false;
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        has_shape |= node_has(node, SHAPES[i]);
    for (size_t i = 0; has_shape && i < COUNT_OF(SHAPES); i++)
        json_object_del(inherited, SHAPES[i]);
}

json_t *template_lay_under(Reader *reader, json_t *inherited, json_t *object)
{
    json_t *fields = json_object();
    if (reader_spend(reader, BUDGET_VALUES, json_object_size(inherited)))
        json_object_update(fields, inherited);
    if (inherited)
        drop_replaced_shape(fields, object);
    json_object_update(fields, object);
    return fields;
}
