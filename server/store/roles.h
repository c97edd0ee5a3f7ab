/* roles.h: what each role may do. docs/staff.md has the same table, in words. */
#pragma once

#include <stdbool.h>

/* In order of rank: nobody acts on a later one. */
typedef enum { ROLE_PLAYER, ROLE_BUILDER, ROLE_MODERATOR, ROLE_ADMIN, ROLE_COUNT } Role;

typedef enum {
    MAY_UNSTATED, /* No role has it, so a route that forgets to state one is shut. */
    MAY_VISIT,    /* Even those who are not logged in. */
    MAY_PLAY,
    /* The rest are staff's. */
    MAY_SECURE,
    MAY_BUILD,
    MAY_REVIEW,
    MAY_MODERATE,
    MAY_ANNOUNCE,
    MAY_WATCH,
    MAY_SEE_PRIVATE,
    MAY_RESET,
    MAY_GRANT,
    MAY_APPOINT,
    MAY_SET_POLICY,
    MAY_RELOAD,
    PERMISSION_COUNT,
} Permission;

bool role_may(Role role, Permission permission);
const char *role_name(Role role);
/* In any case. False if there is no such role. */
bool role_parse(const char *name, Role *role);
const char *permission_name(Permission permission);
