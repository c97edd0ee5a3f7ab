#include "api/routes.h"

const Route CARE_ROUTES[] = {
    {0},
};
