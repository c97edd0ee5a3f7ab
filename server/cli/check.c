/* tilehold check: lists every fault in a pack. */
#include <stdio.h>
#include <string.h>

#include "cli/chosen_packs.h"
#include "cli/commands.h"

static const char USAGE[] =
    "Usage: tilehold check [--json] [DIR]...\n\n"
    "Lists every fault in the pack in DIR, stacked on the shipped pack unless it is a whole "
    "world.\n"
    "Name first any other packs that it depends on. With no DIR, checks the shipped pack.\n"
    "A DIR may also be a ZIP.\n\n"
    "  --json   Print `ok`, `counts` and `faults` as one JSON object\n";

static void print_json(json_t *counts, const Faults *faults)
{
    json_t *list = json_array();
    for (size_t i = 0; i < faults->list.count; i++) {
        const Fault *fault = &faults->list.items[i];
        json_array_append_new(list, json_pack("{ssssssss}", "severity",
                                              fault->severity == FAULT_ERROR ? "error" : "warning",
                                              "file", fault->file, "place", fault->place, "cause",
                                              fault->cause));
    }
    json_t *report =
        json_pack("{sbsOso}", "ok", !faults->error_count, "counts", counts, "faults", list);
    json_dumpf(report, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(report);
}

static void print_text(json_t *counts, const Faults *faults)
{
    faults_print(faults);
    for (void *at = json_object_iter(counts); at; at = json_object_iter_next(counts, at))
        printf("%s: %lld, ", json_object_iter_key(at),
               json_integer_value(json_object_iter_value(at)));
    printf("errors: %zu, warnings: %zu\n", faults->error_count, faults->warning_count);
}

static int check_packs(const Paths *packs, bool as_json)
{
    NamedPacks named = named_packs_stack(packs);
    Faults faults = {0};
    json_t *counts = content_check(&named.sources, &faults);
    (as_json ? print_json : print_text)(counts, &faults);
    int status = faults.error_count ? EXIT_FAILURE : EXIT_SUCCESS;
    json_decref(counts);
    faults_free(&faults);
    named_packs_free(&named);
    return status;
}

int check_command(int argc, char **argv)
{
    bool as_json = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--json") == 0) {
            as_json = true;
        } else if (argv[i][0] == '-') {
            fprintf(stderr, "tilehold check: there is no option \"%s\"\n%s", argv[i], USAGE);
            return EXIT_USAGE;
        }
    }

    Paths folders = {0};
    for (int i = 1; i < argc; i++)
        if (argv[i][0] != '-')
            array_push(&folders, argv[i]);
    int status = check_packs(&folders, as_json);
    array_free(&folders);
    return status;
}
