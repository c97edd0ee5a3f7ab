/* languages/TAG.json, but for its two tables: see content/languages/. */
#include "content/shapes/common.h"

static const char *const DIRECTIONS[] = {"ltr", "rtl", NULL};

// clang-format off
const Shape LANGUAGE_SHAPE = {(const Field[]){
    {"name", FIELD_TEXT, "What its speakers call it. A real language has a default.",
     .least = 1, .most = DISPLAY_NAME_MAX},
    {"direction", FIELD_CHOICE, "Which way it is written. A real language has a default.",
     .choices = DIRECTIONS},
    {"machine_translated", FIELD_FLAG, .help = "Players are told so where they choose it."},
    {0},
}, NULL};
// clang-format on
