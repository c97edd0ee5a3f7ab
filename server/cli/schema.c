/* tilehold schema: writes the JSON Schemas of a pack's files. */
#include "content/schema.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "cli/commands.h"

static const char USAGE[] =
    "Usage: tilehold schema DIR\n\n"
    "Writes a JSON Schema for each of a pack's files, as DIR/items.schema.json and so on, with\n"
    "which an editor can complete and explain them. Makes DIR if need be.\n";

static bool complain(const char *path)
{
    fprintf(stderr, "tilehold schema: %s cannot be written: %s\n", path, strerror(errno));
    return false;
}

static bool write_schema(const char *folder, const char *stem, const json_t *schema)
{
    char *path = mem_format("%s/%s.schema.json", folder, stem);
    FILE *file = fopen(path, "we");
    bool written =
        file && json_dumpf(schema, file, JSON_INDENT(2)) == 0 && fputc('\n', file) != EOF;
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        complain(path);
    free(path);
    return written;
}

int schema_command(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        fputs(USAGE, stdout);
        return EXIT_SUCCESS;
    }
    if (argc != 2 || argv[1][0] == '-') {
        fputs(USAGE, stderr);
        return EXIT_USAGE;
    }

    const char *folder = argv[1];
    bool written = mkdir(folder, 0777) == 0 || errno == EEXIST || complain(folder);
    json_t *schemas = content_schemas();
    schema_strip_annotations(schemas);
    for (void *at = json_object_iter(schemas); written && at;
         at = json_object_iter_next(schemas, at))
        written = write_schema(folder, json_object_iter_key(at), json_object_iter_value(at));
    json_decref(schemas);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
