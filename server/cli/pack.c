/* tilehold pack: hands over to the verb that follows. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *arguments, *summary;
} VERBS[] = {
    {"new", pack_new_command, "DIR [--name NAME]", "Start a small working pack in a new folder"},
    {"export", pack_export_command, "DIR|FILE.zip [--state DIR]",
     "Write out what builders have published"},
};

static void print_usage(FILE *stream)
{
    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        fprintf(stream, "%6s tilehold pack %s %s\n", i ? "" : "Usage:", VERBS[i].name,
                VERBS[i].arguments);
    fputc('\n', stream);
    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        fprintf(stream, "  %-8s %s\n", VERBS[i].name, VERBS[i].summary);
    fputs("\nAfter a verb, --help says more.\n", stream);
}

int pack_command(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--help") == 0) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (argc > 1) {
        for (size_t i = 0; i < COUNT_OF(VERBS); i++)
            if (strcmp(argv[1], VERBS[i].name) == 0)
                return VERBS[i].run(argc - 1, argv + 1);
        fprintf(stderr, "tilehold pack: there is no verb \"%s\"\n", argv[1]);
    }
    print_usage(stderr);
    return EXIT_USAGE;
}
