#include "api/routes.h"

const Route AUDIT_ROUTES[] = {
    {0},
};
