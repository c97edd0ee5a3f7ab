/* tilehold routes: prints who may call what. */
#include "api/routes.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"

static const char USAGE[] =
    "Usage: tilehold routes [--json]\n\n"
    "Prints each route of the HTTP API, with the permission that it needs.\n\n"
    "  --json   Print each as a JSON object: `method`, `path` and `permission`\n";

static void print_json(const Route *route)
{
    json_t *object = json_pack("{s:s, s:s, s:s}", "method", route->method, "path", route->path,
                               "permission", permission_name(route->needs));
    json_dumpf(object, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(object);
}

static void print_text(const Route *route)
{
    printf("%-4s  %-36s  %s\n", route->method, route->path, permission_name(route->needs));
}

int routes_command(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--json") != 0) {
            fprintf(stderr, "tilehold routes: there is no option \"%s\"\n%s", argv[i], USAGE);
            return EXIT_USAGE;
        }
    }
    for (size_t i = 0; routes_at(i); i++)
        (argc > 1 ? print_json : print_text)(routes_at(i));
    return EXIT_SUCCESS;
}
