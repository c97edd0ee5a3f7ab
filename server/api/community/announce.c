#include "api/routes.h"

const Route ANNOUNCE_ROUTES[] = {
    {0},
};
