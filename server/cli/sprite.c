/* sprite.c: `tilehold sprite info`, which says how a character sheet seems to be laid out. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "content/files.h"
#include "image/layout.h"

static const char USAGE[] =
    "Usage: tilehold sprite info FILE\n\n"
    "Print the likeliest layout of a PNG character sheet, its frames' size and how many\n"
    "characters it has, as JSON.\n";

static int print_guess(const char *file, Bitmap *bitmap)
{
    Pixel ground;
    bool had_ground = image_clear_background(bitmap, &ground);
    Arrangement guess;
    if (!layout_guess(bitmap, &guess)) {
        fprintf(stderr,
                "error: %s: is %d by %d pixels, and does not look like a character sheet. That "
                "has 3 by 4, 4 by 4 or 12 by 8 equal frames, each at least %d pixels a side, on a "
                "clear or plain ground; or it is a whole Universal LPC sheet\n",
                file, bitmap->width, bitmap->height, FRAME_SIDE_MIN);
        return EXIT_FAILURE;
    }
    json_t *colour =
        had_ground ? json_sprintf("#%02x%02x%02x", ground.red, ground.green, ground.blue) : NULL;
    json_t *info = json_pack("{ss si si si so?}", "layout", LAYOUT_NAMES[guess.layout],
                             "frame_width", guess.frame_width, "frame_height", guess.frame_height,
                             "characters", guess.characters, "background", colour);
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
