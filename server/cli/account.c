#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "cli/commands.h"
#include "cli/settings.h"
#include "cli/state.h"
#include "store/tokens.h"

#define USAGE "account reset-link NAME [OPTION...]"

typedef struct {
    const char *typed_name;
    Account account;
    Secret token;
} Reset;

static bool issue_reset(Db *db, void *context)
{
    Reset *reset = context;
    if (!accounts_find(db, reset->typed_name, &reset->account))
        return false;
    reset->token = tokens_issue(db, TOKEN_RESET, reset->account.id, clock_wall_ms());
    return true;
}

static bool print_reset_link(Store *store, const char *name, const char *site_url)
{
    Reset reset = {.typed_name = name};
    WriteResult result = store_write(store, issue_reset, &reset);
    if (result == WRITE_DECLINED)
        fprintf(stderr, "tilehold: there is no account named \"%s\"\n", name);
    if (result != WRITE_COMMITTED)
        return false;
    char *link = tokens_link(TOKEN_RESET, site_url, &reset.token);
    fprintf(stderr, "Give this to %s alone. It works once, for an hour.\n", reset.account.name);
    puts(link);
    free(link);
    return true;
}

static int run(const Settings *settings)
{
    const Paths *operands = &settings->operands;
    if (operands->count != 2 || strcmp(operands->items[0], "reset-link") != 0) {
        fputs("Usage: tilehold " USAGE "\n", stderr);
        return EXIT_USAGE;
    }
    Store *store = state_open_store(settings->state);
    if (!store)
        return EXIT_FAILURE;
    char *recorded = state_recorded_url(settings->state);
    const char *site_url = settings->public_url ? settings->public_url : recorded;
    if (!site_url)
        fputs("tilehold: no daemon has run on this state, so give --public-url\n", stderr);
    bool printed = site_url && print_reset_link(store, operands->items[1], site_url);
    free(recorded);
    store_close(store);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

int account_command(int argc, char **argv)
{
    return settings_run(argc, argv, USAGE, NULL, run);
}
