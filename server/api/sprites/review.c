#include "api/routes.h"

const Route REVIEW_ROUTES[] = {
    {0},
};
