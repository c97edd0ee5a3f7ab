/* descriptors.h: shares out the process's file descriptors, so that sockets never use them all. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t players, http_connections;
} DescriptorBudget;

/* False, with the cause logged, if the system allows too few to serve anyone safely. */
bool descriptors_suffice(void);
/* Sets the limit to what that many players need. Warns if the system allows fewer. */
DescriptorBudget descriptors_reserve(int32_t players_max);
