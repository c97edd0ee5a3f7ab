/* Keeps the table of errors in docs/api.md true. */
#include "api/result.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "unit.h"

/* The code whose name and status begin this row of the table, or API_OK. */
static ApiCode code_in(const char *row)
{
    ApiCode found = API_OK;
    for (ApiCode code = API_OK + 1; code < API_CODE_COUNT; code++) {
        json_t *body = api_error_json(api_result(code));
        const char *name = NULL;
        ck_assert_msg(json_unpack(body, "{s:{s:s}}", "error", "code", &name) == 0,
                      "error %d has no name or no message", code);
        char start[64];
        snprintf(start, sizeof start, "| `%s` | %u |", name, api_status(code));
        if (strncmp(row, start, strlen(start)) == 0)
            found = code;
        json_decref(body);
    }
    return found;
}

START_TEST(the_manual_lists_every_error_once_with_its_status_and_no_other)
{
    FILE *page = fopen(SOURCE_DIR "/docs/api.md", "re");
    ck_assert_ptr_nonnull(page);
    int listed[API_CODE_COUNT] = {0};
    bool is_in_errors = false;
    for (char line[2048]; fgets(line, sizeof line, page);) {
        if (*line == '#')
            is_in_errors = strcmp(line, "## Errors\n") == 0;
        if (!is_in_errors || strncmp(line, "| `", 3) != 0)
            continue;
        ApiCode code = code_in(line);
        ck_assert_msg(code != API_OK, "the daemon has no such error: %s", line);
        listed[code]++;
    }
    fclose(page);
    for (ApiCode code = API_OK + 1; code < API_CODE_COUNT; code++)
        ck_assert_msg(listed[code] == 1, "docs/api.md has %d rows for %s", listed[code],
                      json_dumps(api_error_json(api_result(code)), JSON_COMPACT));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_manual_lists_every_error_once_with_its_status_and_no_other);
}
