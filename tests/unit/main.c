#include <stdlib.h>

#include "unit.h"

enum { TIMEOUT_S = 60 };

int main(int argc, char **argv)
{
    TCase *tests = tcase_create("tests");
    tcase_set_timeout(tests, TIMEOUT_S);
    add_tests(tests);
    Suite *suite = suite_create(argc ? argv[0] : "unit");
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
