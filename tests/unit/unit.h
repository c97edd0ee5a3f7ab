/* unit.h: what every unit test program shares. */
#pragma once

#include <check.h>

/* Each NAME_test.c defines this. */
void add_tests(TCase *tests);
