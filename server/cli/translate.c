/* tilehold translate: writes out a pack's texts for a translator. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/chosen_packs.h"
#include "cli/commands.h"
#include "content/files.h"
#include "content/languages/worksheet.h"

static const char USAGE[] =
    "Usage: tilehold translate [--all] [--interface] LANGUAGE DIR...\n\n"
    "Writes DIR/languages/LANGUAGE.json, with a blank for each text of the pack in DIR. What the\n"
    "file already has is kept. Name first any other packs that it depends on.\n"
    "LANGUAGE is " TAG_RULE ".\n\n"
    "  --all         Also the texts of the packs beneath it\n"
    "  --interface   Also the messages of the interface\n";

/* Through a new file, so that a failure loses none of a translator's work. */
static bool save(const char *folder, const Worksheet *sheet)
{
    char *fresh = mem_format("%s.new", sheet->path);
    FILE *file = mkdir(folder, 0777) == 0 || errno == EEXIST ? fopen(fresh, "we") : NULL;
    bool saved =
        file && json_dumpf(sheet->json, file, JSON_INDENT(2)) == 0 && fputc('\n', file) != EOF;
    saved = file && fclose(file) == 0 && saved && rename(fresh, sheet->path) == 0;
    if (!saved) {
        fprintf(stderr, "tilehold translate: %s cannot be written: %s\n", sheet->path,
                errno == ENOTDIR ? "the pack must be a folder; unpack it first" : strerror(errno));
        remove(fresh);
    }
    free(fresh);
    return saved;
}

static int write_out(const Paths *packs, const WorksheetOrder *order)
{
    NamedPacks named = named_packs_stack(packs);
    char *folder = files_join(packs->items[packs->count - 1], LANGUAGES_FOLDER);
    Faults faults = {0};
    Worksheet sheet = worksheet_make(&named.sources, folder, order, &faults);
    bool saved = sheet.json && save(folder, &sheet);
    if (saved)
        printf("%s: %zu added, %zu to translate\n", sheet.path, sheet.added, sheet.blank);
    if (!sheet.json)
        faults_print(&faults);
    worksheet_free(&sheet);
    faults_free(&faults);
    free(folder);
    named_packs_free(&named);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Returns the exit status, or -1 to go on. */
static int read_arguments(int argc, char **argv, WorksheetOrder *order, Paths *packs)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--all") == 0) {
            order->has_all_packs = true;
        } else if (strcmp(argv[i], "--interface") == 0) {
            order->has_interface = true;
        } else if (argv[i][0] == '-') {
            fprintf(stderr, "tilehold translate: there is no option \"%s\"\n%s", argv[i], USAGE);
            return EXIT_USAGE;
        } else if (*order->tag.text) {
            array_push(packs, argv[i]);
        } else if (!tag_read(argv[i], &order->tag)) {
            fprintf(stderr, "tilehold translate: \"%s\" is not " TAG_RULE "\n", argv[i]);
            return EXIT_USAGE;
        }
    }
    if (packs->count)
        return -1;
    fputs(USAGE, stderr);
    return EXIT_USAGE;
}

int translate_command(int argc, char **argv)
{
    WorksheetOrder order = {0};
    Paths packs = {0};
    int status = read_arguments(argc, argv, &order, &packs);
    if (status < 0)
        status = write_out(&packs, &order);
    array_free(&packs);
    return status;
}
