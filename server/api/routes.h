/* routes.h: the table of routes, and the checks that come before every handler. */
#pragma once

#include "api/call.h"

typedef enum { LANE_QUICK, LANE_HASHING, LANE_COUNT } Lane;

typedef struct {
    const char *method, *path;
    Lane lane;
    Handler *prove; /* from proof.h; NULL if anyone may call */
    Handler *handle;
    const char *fields[4]; /* those that must be there, as text */
} Route;

/* NULL if there is none. */
const Route *routes_find(const char *path);
/* On a thread of the route's lane. */
void routes_run(const Route *route, const Services *services, const ApiRequest *request,
                ApiResponse *response);
