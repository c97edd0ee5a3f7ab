/* tilehold registration and tilehold invite: who may sign up, beside a running daemon. */
#include <stdio.h>

#include "base/clock.h"
#include "base/line.h"
#include "cli/commands.h"
#include "cli/settings_table.h"
#include "cli/state.h"
#include "store/invitations.h"
#include "store/policy.h"

#define REGISTRATION_USAGE "registration [open|invitation|closed] [OPTION...]"
#define INVITE_USAGE "invite [OPTION...]"

/* False, with the cause printed, unless the job is committed. */
static bool write_beside(const Settings *settings, StoreJob *job, void *context)
{
    Store *store = state_open_store(settings);
    if (!store)
        return false;
    WriteResult result = store_write(store, job, context);
    store_close(store);
    return result == WRITE_COMMITTED;
}

typedef struct {
    bool is_given;
    Registration mode; /* the one given, and then the one in force */
} ModeChange;

static bool change_mode(Db *db, void *context)
{
    ModeChange *change = context;
    Policy policy = policy_get(db);
    if (change->is_given && change->mode != policy.registration) {
        policy.registration = change->mode;
        policy_set(db, 0, policy, clock_wall_ms());
    }
    change->mode = policy.registration;
    return true;
}

static int run_registration(const Settings *settings)
{
    const Paths *operands = &settings->operands;
    ModeChange change = {.is_given = operands->count > 0};
    if (change.is_given &&
        (operands->count > 1 || !registration_parse(operands->items[0], &change.mode))) {
        fputs("Usage: tilehold " REGISTRATION_USAGE "\n", stderr);
        return EXIT_USAGE;
    }
    if (!write_beside(settings, change_mode, &change))
        return EXIT_FAILURE;
    puts(registration_name(change.mode));
    return EXIT_SUCCESS;
}

int registration_command(int argc, char **argv)
{
    return settings_run(argc, argv, REGISTRATION_USAGE, NULL, run_registration);
}

typedef struct {
    NewInvitation invitation;
    Secret token;
    Registration mode;
} Inviting;

static bool issue(Db *db, void *context)
{
    Inviting *inviting = context;
    inviting->mode = policy_get(db).registration;
    if (invitations_issue(db, inviting->invitation, clock_wall_ms(), &inviting->token))
        return true;
    fprintf(stderr, "tilehold: cannot add an invitation; at most %d may be usable at once\n",
            INVITATIONS_MAX);
    return false;
}

/* False, with the cause printed, if the command line is at fault. */
static bool read_invitation(const Settings *settings, Line *note, NewInvitation *invitation)
{
    const InviteOptions *options = &settings->invite_options;
    LineVerdict verdict = line_tidy(options->note ? options->note : "", INVITATION_NOTE_MAX, note);
    *invitation = (NewInvitation){0, options->uses, options->days * DAY_MS, note->text};
    if (settings->operands.count)
        fputs("Usage: tilehold " INVITE_USAGE "; --help lists them\n", stderr);
    else if (options->uses > INVITATION_USES_MAX)
        fprintf(stderr, "tilehold: --uses is at most %d\n", INVITATION_USES_MAX);
    else if (options->days > INVITATION_DAYS_MAX)
        fprintf(stderr, "tilehold: --days is at most %d\n", INVITATION_DAYS_MAX);
    else if (verdict != LINE_OK && verdict != LINE_EMPTY)
        fprintf(stderr, "tilehold: --note is one line of at most %d characters\n",
                INVITATION_NOTE_MAX);
    else
        return true;
    return false;
}

static int run_invite(const Settings *settings)
{
    Line note;
    Inviting inviting = {0};
    if (!read_invitation(settings, &note, &inviting.invitation))
        return EXIT_USAGE;
    char *site_url = state_site_url(settings->state, settings->public_url);
    bool issued = site_url && write_beside(settings, issue, &inviting);
    if (issued) {
        if (inviting.mode != REGISTRATION_BY_INVITATION)
            fprintf(stderr,
                    "Registration is %s, so this link makes no difference until "
                    "\"tilehold registration invitation\".\n",
                    registration_name(inviting.mode));
        char *link = invitations_link(site_url, &inviting.token);
        puts(link);
        free(link);
    }
    free(site_url);
    return issued ? EXIT_SUCCESS : EXIT_FAILURE;
}

int invite_command(int argc, char **argv)
{
    return settings_run(argc, argv, INVITE_USAGE, INVITE_OPTIONS, run_invite);
}
