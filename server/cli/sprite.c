/* sprite.c: `tilehold sprite info`, which says how a character sheet seems to be laid out. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "content/files.h"
#include "image/reading.h"

static const char USAGE[] =
    "Usage: tilehold sprite info FILE\n\n"
    "Print the likeliest layout of a PNG character sheet, its frames' size and how many\n"
    "characters it has, as JSON.\n";

static int print_guess(const char *file, Bitmap *bitmap)
{
    Reading reading;
    char *cause = reading_settle(bitmap, &(Wishes){0}, &reading);
    if (cause) {
        fprintf(stderr, "error: %s: %s\n", file, cause);
        free(cause);
        return EXIT_FAILURE;
    }
    json_t *info = reading_json(&reading);
    json_dumpf(info, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(info);
    return EXIT_SUCCESS;
}

static int describe(const char *file)
{
    char *path = files_join("", file);
    Buffer bytes = {0};
    Bitmap bitmap = {0};
    const char *cause = files_read(&(Files){0}, path, IMAGE_FILE_MAX_MIB, &bytes);
    if (!cause)
        cause = image_decode_png(bytes.bytes, bytes.size, &bitmap);
    if (cause)
        fprintf(stderr, "error: %s: %s\n", file, cause);
    int status = cause ? EXIT_FAILURE : print_guess(file, &bitmap);
    free(bitmap.pixels);
    buffer_free(&bytes);
    free(path);
    return status;
}

int sprite_command(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[argc - 1], "--help") == 0) {
        fputs(USAGE, stdout);
        return EXIT_SUCCESS;
    }
    if (argc == 3 && strcmp(argv[1], "info") == 0)
        return describe(argv[2]);
    fputs(USAGE, stderr);
    return EXIT_USAGE;
}
