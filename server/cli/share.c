#include "cli/share.h"

#include <libgen.h>
#include <limits.h>
#include <unistd.h>
#include <uv.h>

#include "base/log.h"
#include "base/memory.h"

char *share_path(const char *name)
{
    char executable[PATH_MAX];
    size_t size = sizeof executable;
    int error = uv_exepath(executable, &size);
    if (error) {
        log_error("cannot find this program's own folder: %s", uv_strerror(error));
        exit(EXIT_FAILURE);
    }
    char *path = mem_format("%s/share/tilehold/%s", dirname(dirname(executable)), name);
    if (access(path, F_OK) != 0)
        log_warning("%s is missing: this program looks for its files beside its own folder, so "
                    "link to it rather than copy it",
                    path);
    return path;
}
