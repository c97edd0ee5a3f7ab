#include "cli/share.h"

#include <libgen.h>
#include <limits.h>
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
    return mem_format("%s/share/tilehold/%s", dirname(dirname(executable)), name);
}
