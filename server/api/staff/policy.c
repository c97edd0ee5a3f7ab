#include "api/routes.h"

const Route POLICY_ROUTES[] = {
    {0},
};
