#include "api/routes.h"

const Route IGNORE_ROUTES[] = {
    {0},
};
