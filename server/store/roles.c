#include "store/roles.h"

#include <strings.h>

#define MAY(NAME) (1U << MAY_##NAME)

enum {
    PLAYERS = MAY(VISIT) | MAY(PLAY),
    BUILDERS = PLAYERS | MAY(SECURE) | MAY(BUILD),
    MODERATORS = PLAYERS | MAY(SECURE) | MAY(REVIEW) | MAY(MODERATE) | MAY(ANNOUNCE) | MAY(WATCH),
    ADMINS = BUILDERS | MODERATORS | MAY(SEE_PRIVATE) | MAY(RESET) | MAY(GRANT) | MAY(APPOINT) |
             MAY(SET_POLICY) | MAY(RELOAD),
};

static const struct {
    const char *name;
    unsigned permissions;
} ROLES[ROLE_COUNT] = {
    [ROLE_PLAYER] = {"player", PLAYERS},
    [ROLE_BUILDER] = {"builder", BUILDERS},
    [ROLE_MODERATOR] = {"moderator", MODERATORS},
    [ROLE_ADMIN] = {"admin", ADMINS},
};

static const char *const PERMISSION_NAMES[PERMISSION_COUNT] = {
    [MAY_UNSTATED] = "unstated",       [MAY_VISIT] = "visit",           [MAY_PLAY] = "play",
    [MAY_SECURE] = "secure",           [MAY_BUILD] = "build",           [MAY_REVIEW] = "review",
    [MAY_MODERATE] = "moderate",       [MAY_ANNOUNCE] = "announce",     [MAY_WATCH] = "watch",
    [MAY_SEE_PRIVATE] = "see_private", [MAY_RESET] = "reset",           [MAY_GRANT] = "grant",
    [MAY_APPOINT] = "appoint",         [MAY_SET_POLICY] = "set_policy", [MAY_RELOAD] = "reload",
};

bool role_may(Role role, Permission permission)
{
    return ROLES[role].permissions >> permission & 1;
}

const char *role_name(Role role)
{
    return ROLES[role].name;
}

bool role_parse(const char *name, Role *role)
{
    for (Role each = 0; each < ROLE_COUNT; each++) {
        if (strcasecmp(name, ROLES[each].name) == 0) {
            *role = each;
            return true;
        }
    }
    return false;
}

const char *permission_name(Permission permission)
{
    return PERMISSION_NAMES[permission];
}
