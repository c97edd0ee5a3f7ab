/* tilehold account: what the operator can do to one account, beside a running daemon. */
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "cli/commands.h"
#include "cli/settings.h"
#include "cli/state.h"
#include "store/second_factor.h"
#include "store/tokens.h"

#define USAGE                                                                                      \
    "account grant NAME ROLE [OPTION...]\n"                                                        \
    "       tilehold account reset-link NAME [OPTION...]\n"                                        \
    "       tilehold account clear-second-factor NAME [OPTION...]"

typedef struct Errand Errand;

/* A StoreJob for the account that the command line names, with what the deeds take and give. */
struct Errand {
    const Settings *settings;
    void (*deed)(Db *db, Errand *errand);
    Account account; /* as it was before */
    Role role;
    Appointment appointment;
    Secret token;
};

static bool find_and_do(Db *db, void *context)
{
    Errand *errand = context;
    if (!accounts_find(db, errand->settings->operands.items[1], &errand->account))
        return false;
    errand->deed(db, errand);
    return true;
}

/* False, with the cause printed, unless it is committed. */
static bool run_errand(Errand *errand)
{
    Store *store = state_open_store(errand->settings);
    if (!store)
        return false;
    WriteResult result = store_write(store, find_and_do, errand);
    store_close(store);
    if (result == WRITE_DECLINED)
        fprintf(stderr, "tilehold: there is no account named \"%s\"\n",
                errand->settings->operands.items[1]);
    return result == WRITE_COMMITTED;
}

static void appoint(Db *db, Errand *errand)
{
    errand->appointment = accounts_appoint(db, 0, &errand->account, errand->role, clock_wall_ms());
}

static int run_grant(const Settings *settings)
{
    Errand errand = {settings, .deed = appoint};
    const char *typed_role = settings->operands.items[2], *name = errand.account.name;
    if (!role_parse(typed_role, &errand.role)) {
        fprintf(stderr, "tilehold: there is no role \"%s\"; choose from", typed_role);
        for (Role role = 0; role < ROLE_COUNT; role++)
            fprintf(stderr, " %s%s", role_name(role), role + 1 < ROLE_COUNT ? "," : "\n");
        return EXIT_USAGE;
    }
    if (!run_errand(&errand))
        return EXIT_FAILURE;
    if (errand.appointment == APPOINT_LAST_ADMIN) {
        fprintf(stderr, "tilehold: %s is the last admin; appoint another first\n", name);
        return EXIT_FAILURE;
    }
    printf("%s's role is %s %s.\n", name, errand.appointment == APPOINT_DONE ? "now" : "already",
           role_name(errand.role));
    return EXIT_SUCCESS;
}

static void issue_reset(Db *db, Errand *errand)
{
    errand->token = tokens_issue_reset(db, 0, errand->account.id, clock_wall_ms());
}

static int run_reset_link(const Settings *settings)
{
    char *site_url = state_site_url(settings->state, settings->public_url);
    if (!site_url)
        return EXIT_FAILURE;
    Errand errand = {settings, .deed = issue_reset};
    bool issued = run_errand(&errand);
    if (issued) {
        char *link = tokens_link(TOKEN_RESET, site_url, &errand.token);
        fprintf(stderr, "Give this to %s alone. It works once, for an hour.\n",
                errand.account.name);
        puts(link);
        free(link);
    }
    free(site_url);
    return issued ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void clear_second_factor(Db *db, Errand *errand)
{
    second_factor_remove(db, 0, errand->account.id, clock_wall_ms());
}

static int run_clear_second_factor(const Settings *settings)
{
    Errand errand = {settings, .deed = clear_second_factor};
    if (!run_errand(&errand))
        return EXIT_FAILURE;
    printf("%s %s a second factor.\n", errand.account.name,
           errand.account.has_second_factor ? "no longer has" : "did not have");
    return EXIT_SUCCESS;
}

static const struct Action {
    const char *name;
    size_t operands; /* counting its own name */
    int (*run)(const Settings *settings);
} ACTIONS[] = {
    {"grant", 3, run_grant},
    {"reset-link", 2, run_reset_link},
    {"clear-second-factor", 2, run_clear_second_factor},
};

static int run(const Settings *settings)
{
    const Paths *operands = &settings->operands;
    for (const struct Action *action = ACTIONS; action < ACTIONS + COUNT_OF(ACTIONS); action++)
        if (operands->count == action->operands && strcmp(operands->items[0], action->name) == 0)
            return action->run(settings);
    fputs("Usage: tilehold " USAGE "\n", stderr);
    return EXIT_USAGE;
}

int account_command(int argc, char **argv)
{
    return settings_run(argc, argv, USAGE, NULL, run);
}
