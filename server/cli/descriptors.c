#include "cli/descriptors.h"

#include <sys/resource.h>

#include "base/log.h"
#include "base/numbers.h"

enum { HTTP_CONNECTIONS = 4096, FILES = 128 };

DescriptorBudget descriptors_reserve(int32_t players_max)
{
    /* No more than is needed, since libwebsockets sizes a table by the limit. */
    int32_t wanted = players_max + HTTP_CONNECTIONS + FILES;
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur == (rlim_t)wanted)
        return (DescriptorBudget){players_max, HTTP_CONNECTIONS};

    int32_t sockets = max32((int32_t)limit.rlim_cur - FILES, 16);
    int32_t players = min32(players_max, sockets - min32(HTTP_CONNECTIONS, sockets / 2));
    if (players < players_max)
        log_warning("the limit on open files leaves room for %d players; for %d, raise it to %d",
                    players, players_max, wanted);
    return (DescriptorBudget){players, sockets - players};
}
