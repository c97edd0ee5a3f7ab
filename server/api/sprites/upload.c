#include "api/routes.h"

const Route UPLOAD_ROUTES[] = {
    {0},
};
