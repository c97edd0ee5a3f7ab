#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"

static int help_command(int argc, char **argv);
static int version_command(int argc, char **argv);

static const struct Command {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} COMMANDS[] = {
    {"serve", serve_command, "Run the game"},
    {"account", account_command, "Grant a role, print a reset link, or clear a second factor"},
    {"registration", registration_command, "Print or set who may sign up"},
    {"invite", invite_command, "Print a link that lets someone sign up"},
    {"ledger", ledger_command, "Print the latest movements of items and gold"},
    {"backup", backup_command, "Copy the game to a file, even while it runs"},
    {"restore", restore_command, "Put a backup in place of the game, and keep what it replaces"},
    {"doctor", doctor_command, "Check this installation, and say how to mend each fault"},
    {"pack", pack_command, "Start a pack of your own, or export what builders have published"},
    {"check", check_command, "List every fault in a pack"},
    {"translate", translate_command, "Write out a pack's texts for a translator"},
    {"schema", schema_command, "Write the JSON Schemas of a pack's files, for editors"},
    {"map", map_command,
     "Describe a Tiled map, find paths and sight on it, or copy it into a pack"},
    {"sprite", sprite_command, "Guess the layout of a character sheet"},
    {"routes", routes_command, "Print the HTTP API's routes, and the permission that each needs"},
    {"--version", version_command, "Print the version"},
    {"help", help_command, "Print this"},
    {"--help", help_command, "The same; after a command, print its options"},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: tilehold COMMAND [ARGUMENT...]\n\n", stream);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(stream, "  %-13s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
}

static int help_command(int argc, char **argv)
{
    (void)argc, (void)argv;
    print_usage(stdout);
    return EXIT_SUCCESS;
}

static int version_command(int argc, char **argv)
{
    (void)argc, (void)argv;
    puts("tilehold " TILEHOLD_VERSION);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
            if (strcmp(argv[1], COMMANDS[i].name) == 0)
                return COMMANDS[i].run(argc - 1, argv + 1);
        fprintf(stderr, "tilehold: there is no command \"%s\"\n", argv[1]);
    }
    print_usage(stderr);
    return EXIT_USAGE;
}
