#include "api/routes.h"

const Route SETUP_ROUTES[] = {
    {0},
};
