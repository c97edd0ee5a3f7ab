#include "api/routes.h"

const Route DASHBOARD_ROUTES[] = {
    {0},
};
