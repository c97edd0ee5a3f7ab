#include "api/routes.h"

const Route SANCTION_ROUTES[] = {
    {0},
};
