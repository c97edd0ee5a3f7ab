#include "cli/owner.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/state.h"

/* A container's volume may belong to a number that is no account's. Sets errno on failure. */
static bool become_owner(const struct stat *owned, const struct passwd *account)
{
    gid_t group = account ? account->pw_gid : owned->st_gid;
    int failed = account ? initgroups(account->pw_name, group) : setgroups(0, NULL);
    return !failed && setgid(group) == 0 && setuid(owned->st_uid) == 0;
}

/* The database's owner is who has been running the game. A link to it says only who made that. */
static bool find_owner(const char *state, struct stat *owned)
{
    char *path = state_database_path(state);
    bool found = lstat(path, owned) == 0 || stat(state, owned) == 0;
    free(path);
    return found;
}

int owner_run(const Settings *settings, int (*run)(const Settings *settings))
{
    struct stat owned;
    if (geteuid() != 0 || !find_owner(settings->state, &owned) || owned.st_uid == 0)
        return run(settings);

    const struct passwd *account = getpwuid(owned.st_uid);
    char *owner = account ? mem_copy_text(account->pw_name) : mem_format("%u", owned.st_uid);
    int status = EXIT_FAILURE;
    if (!become_owner(&owned, account)) {
        fprintf(stderr, "tilehold: cannot become the user %s, who owns the game in %s: %s\n", owner,
                settings->state, strerror(errno));
    } else {
        status = run(settings);
        /* Or root would wonder at being denied something. */
        if (status == EXIT_FAILURE)
            fprintf(stderr, "tilehold: note: this ran as the user %s, who owns the game in %s\n",
                    owner, settings->state);
    }
    free(owner);
    return status;
}
