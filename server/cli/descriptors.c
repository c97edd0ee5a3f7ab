#include "cli/descriptors.h"

#include <sys/resource.h>

#include "base/log.h"
#include "base/numbers.h"

enum {
    HTTP_CONNECTIONS = 4096,
    FILES = 128, /* the event loops', the database's and its readers', and closing sockets */
    SOCKETS_MIN = 16,
};

bool descriptors_suffice(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_max < FILES + SOCKETS_MIN)
        log_error("the limit on open files is %d; raise it to at least %d", (int)limit.rlim_max,
                  FILES + SOCKETS_MIN);
    return limit.rlim_max >= FILES + SOCKETS_MIN;
}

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

    int32_t sockets = max32((int32_t)limit.rlim_cur - FILES, SOCKETS_MIN);
    int32_t players = min32(players_max, sockets - min32(HTTP_CONNECTIONS, sockets / 2));
    if (players < players_max)
        log_warning("the limit on open files leaves room for %d players; for %d, raise it to %d",
                    players, players_max, wanted);
    return (DescriptorBudget){players, sockets - players};
}
