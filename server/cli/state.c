#include "cli/state.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"

static char *lock_path(const char *folder)
{
    return mem_format("%s/tilehold.lock", folder);
}

char *state_database_path(const char *folder)
{
    return mem_format("%s/tilehold.db", folder);
}

Store *state_open_store(const char *folder)
{
    char *path = state_database_path(folder);
    bool exists = access(path, F_OK) == 0;
    if (!exists)
        fprintf(stderr, "tilehold: cannot find %s; name the daemon's folder with --state\n", path);
    Store *store = exists ? store_open_beside(path) : NULL;
    free(path);
    return store;
}

/* With its parents. Sets errno on failure. */
static bool make_folder(const char *folder)
{
    char *path = mem_format("%s/", folder);
    bool made = true;
    for (char *slash = strchr(path + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(path);
    return made;
}

int state_claim(const char *folder)
{
    /* An existing folder keeps its mode, as it may be anything; the files in it are private. */
    umask(S_IRWXG | S_IRWXO);
    char *path = lock_path(folder);
    int claim = make_folder(folder) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (claim < 0 || flock(claim, LOCK_EX | LOCK_NB) != 0) {
        log_error("cannot use the state folder %s: %s", folder,
                  errno == EWOULDBLOCK ? "another Tilehold is running on it" : strerror(errno));
        if (claim >= 0)
            close(claim);
        claim = -1;
    }
    free(path);
    return claim;
}

void state_record_url(int claim, const char *url)
{
    if (ftruncate(claim, 0) != 0 || pwrite(claim, url, strlen(url), 0) < 0)
        log_warning("cannot record the address for subcommands: %s", strerror(errno));
}

char *state_recorded_url(const char *folder)
{
    char *path = lock_path(folder), url[512];
    FILE *file = fopen(path, "re");
    free(path);
    if (!file)
        return NULL;
    bool recorded = fgets(url, sizeof url, file);
    fclose(file);
    return recorded ? mem_copy_text(url) : NULL;
}
