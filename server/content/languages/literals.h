/* literals.h: finds the strings that are written in a Lua script, without running it. */
#pragma once

#include <jansson.h>

/* An array of them, in order, with their escapes undone. Any that is not UTF-8 is left out.
 * The script compiles. */
json_t *literals_of_script(const char *source);
