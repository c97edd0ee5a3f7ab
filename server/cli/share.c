#include "cli/share.h"

#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "base/log.h"
#include "base/memory.h"

static const char *const SYSTEM_PREFIXES[] = {"/usr", "/usr/local"};

/* The folder above the executable's. */
static char *find_prefix(void)
{
    char executable[PATH_MAX];
    size_t size = sizeof executable;
    int error = uv_exepath(executable, &size);
    if (error) {
        log_error("cannot find this program's own folder: %s", uv_strerror(error));
        exit(EXIT_FAILURE);
    }
    return mem_copy_text(dirname(dirname(executable)));
}

char *share_path(const char *name)
{
    char *prefix = find_prefix(), *path = mem_format("%s/share/tilehold/%s", prefix, name);
    free(prefix);
    if (access(path, F_OK) != 0)
        log_warning("%s is missing: this program looks for its files beside its own folder, so "
                    "link to it rather than copy it",
                    path);
    return path;
}

char *share_config_path(void)
{
    char *prefix = find_prefix(), *path = NULL;
    /* Matched at the end, so that a package that is unpacked into a folder keeps to that folder. */
    for (size_t i = 0; i < COUNT_OF(SYSTEM_PREFIXES) && !path; i++) {
        int root_length = (int)strlen(prefix) - (int)strlen(SYSTEM_PREFIXES[i]);
        if (root_length >= 0 && strcmp(prefix + root_length, SYSTEM_PREFIXES[i]) == 0)
            path = mem_format("%.*s/etc/tilehold/tilehold.ini", root_length, prefix);
    }
    free(prefix);
    if (path && access(path, R_OK) == 0)
        return path;
    free(path);
    return NULL;
}
