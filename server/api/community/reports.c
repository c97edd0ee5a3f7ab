#include "api/routes.h"

const Route REPORT_ROUTES[] = {
    {0},
};
