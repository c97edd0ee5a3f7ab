#include "cli/owner.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A container's volume may belong to a number that is no account's. Sets errno on failure. */
static bool become_owner(const struct stat *folder, const struct passwd *account)
{
    gid_t group = account ? account->pw_gid : folder->st_gid;
    int failed = account ? initgroups(account->pw_name, group) : setgroups(0, NULL);
    return !failed && setgid(group) == 0 && setuid(folder->st_uid) == 0;
}

int owner_run(const Settings *settings, int (*run)(const Settings *settings))
{
    struct stat folder;
    if (geteuid() != 0 || stat(settings->state, &folder) != 0 || folder.st_uid == 0)
        return run(settings);

    const struct passwd *account = getpwuid(folder.st_uid);
    char *owner = account ? mem_copy_text(account->pw_name) : mem_format("%u", folder.st_uid);
    int status = EXIT_FAILURE;
    if (!become_owner(&folder, account)) {
        fprintf(stderr, "tilehold: cannot become the user %s, who owns %s: %s\n", owner,
                settings->state, strerror(errno));
    } else {
        status = run(settings);
        /* Or root would wonder at being denied something. */
        if (status == EXIT_FAILURE)
            fprintf(stderr, "tilehold: note: this ran as the user %s, who owns %s\n", owner,
                    settings->state);
    }
    free(owner);
    return status;
}
