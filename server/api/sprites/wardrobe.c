#include "api/routes.h"

const Route WARDROBE_ROUTES[] = {
    {0},
};
