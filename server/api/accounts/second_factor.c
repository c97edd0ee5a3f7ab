#include "api/routes.h"

const Route SECOND_FACTOR_ROUTES[] = {
    {0},
};
