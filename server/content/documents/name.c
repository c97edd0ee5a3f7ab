#include "content/documents/name.h"

#include <fnmatch.h>
#include <string.h>

#include "base/unicode.h"
#include "content/documents/rehome.h"
#include "content/kinds.h"
#include "content/stack.h"

#define MAP_FOLDER "maps/"
#define MAP_ENDING ".tmj"

/* What follows `start` in `text`, or NULL. */
static const char *after(const char *text, const char *start)
{
    return text && strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* KIND_COUNT if no kind has that file. */
static KindId kind_with_file(const char *path)
{
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        const char *ending = after(path, KINDS[kind].plural);
        if (ending && strcmp(ending, ".json") == 0)
            return kind;
    }
    return KIND_COUNT;
}

static bool is_map_file(const char *path)
{
    return fnmatch(MAP_FOLDER "*" MAP_ENDING, path, FNM_PATHNAME) == 0;
}

static const char *check_path(const char *path)
{
    if (strlen(path) > DOCUMENT_PATH_MAX)
        return "has too long a path";
    char *tidy = files_join("", path);
    unicode_make_printable(tidy);
    bool is_plain = strcmp(tidy, path) == 0 && !strchr("./", *path) && !strstr(path, "/.");
    free(tidy);
    if (!is_plain)
        return "must have a plain path, such as files/scripts/guard.lua, with no name in it that "
               "starts with a dot";
    if (strcmp(path, "pack.json") == 0 || kind_with_file(path) < KIND_COUNT || is_map_file(path))
        return "is a file that is made from other documents";
    return NULL;
}

/* It must be as the loader would tidy it, or one definition could have two names. */
static const char *check_key(const char *key)
{
    if (word_is_key(key) && after(key, word_prefix(key).text) == strchr(key, ':'))
        return NULL;
    return "must end in a full key, such as built:mill, whose parts are " NAME_RULE;
}

const char *document_name_read(const char *text, DocumentName *name)
{
    *name = (DocumentName){text, DOCUMENT_PACK, .key = text};
    if (strcmp(text, "pack") == 0)
        return NULL;
    *name = (DocumentName){text, DOCUMENT_FILE, .key = after(text, "files/")};
    if (name->key)
        return check_path(name->key);
    *name = (DocumentName){text, DOCUMENT_MAP, KIND_ZONE, after(text, "maps/")};
    for (KindId kind = 0; kind < KIND_COUNT && !name->key; kind++)
        *name = (DocumentName){text, DOCUMENT_DEFINITION, kind,
                               after(after(text, KINDS[kind].plural), "/")};
    return name->key ? check_key(name->key)
                     : "must be \"pack\", or start with files/, maps/ or a kind such as items/";
}

const char *document_member(const char *key)
{
    const char *bare = after(key, BUILT_PACK ":");
    return bare ? bare : key;
}

/* Windows allows no colon in a file's name. */
char *document_map_file(const char *zone_key)
{
    char *file = mem_format(MAP_FOLDER "%s" MAP_ENDING, document_member(zone_key));
    char *colon = strchr(file, ':');
    if (colon)
        *colon = '.';
    return file;
}

char *document_file(const DocumentName *name)
{
    if (name->sort == DOCUMENT_MAP)
        return document_map_file(name->key);
    if (name->sort == DOCUMENT_FILE)
        return mem_copy_text(name->key);
    return mem_format("%s.json", name->sort == DOCUMENT_PACK ? "pack" : KINDS[name->kind].plural);
}

static char *name_with_key(const char *folder, const char *pack, const char *member, size_t length)
{
    char *text = mem_format("%.*s", (int)length, member), *dot = strchr(text, '.');
    if (dot)
        *dot = ':';
    Word key = rehome_key(pack, text);
    free(text);
    return word_is_key(key.text) ? mem_format("%s/%s", folder, key.text) : NULL;
}

char *document_name_at(const char *pack, const char *path, const char *place)
{
    KindId kind = kind_with_file(path);
    if (kind < KIND_COUNT)
        return name_with_key(KINDS[kind].plural, pack, place, strcspn(place, ".["));
    if (strcmp(path, "pack.json") == 0)
        return mem_copy_text("pack");
    if (strcmp(pack, BUILT_PACK) != 0)
        return NULL;
    const char *map = after(path, MAP_FOLDER);
    if (is_map_file(path))
        return name_with_key("maps", pack, map, strlen(map) - strlen(MAP_ENDING));
    return check_path(path) ? NULL : mem_format("files/%s", path);
}
