/* survey.h: the nodes as the dashboard lists them. Threads: any. */
#pragma once

#include <jansson.h>

#include "cluster/roster.h"

/* The `nodes` of docs/api-staff.md, by role and then by name. */
json_t *survey_nodes(Roster *roster);
