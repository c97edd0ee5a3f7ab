#include "api/routes.h"

const Route PLAYER_ROUTES[] = {
    {0},
};
