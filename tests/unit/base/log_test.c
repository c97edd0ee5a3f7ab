#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/tally.h"
#include "limit.h"
#include "unit.h"

static FILE *reader;
static int real_stderr;

static void set_up(void)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    real_stderr = dup(STDERR_FILENO);
    dup2(ends[1], STDERR_FILENO);
    close(ends[1]);
    reader = fdopen(ends[0], "r");
    log_set_format(LOG_AS_JSON);
}

static void tear_down(void)
{
    dup2(real_stderr, STDERR_FILENO);
    fclose(reader);
}

/* Jansson refuses what is not UTF-8. The message lasts until the next call. */
static const char *next_message(void)
{
    static char line[8192];
    ck_assert_ptr_nonnull(fgets(line, sizeof line, reader));
    json_t *entry = json_loads(line, 0, NULL);
    ck_assert_msg(entry, "not JSON: %s", line);
    snprintf(line, sizeof line, "%s", json_string_value(json_object_get(entry, "message")));
    json_decref(entry);
    return line;
}

START_TEST(any_bytes_make_one_line_of_utf8)
{
    log_info("a\nb\x1b[2J \xff \xc2\x9b \xe2\x80\xa8 \"\\ я");
    ck_assert_str_eq(next_message(), "a b?[2J ? ?? ??? \"\\ я");
}
END_TEST

START_TEST(a_long_message_is_cut_even_within_a_character)
{
    char quotes[4096] = "";
    memset(quotes, '"', (size_t)limit("A message in the log", 0) - 1);
    log_info("%sя and more", quotes);
    ck_assert_str_eq(next_message() + strlen(quotes) - 1, "\"?");
}
END_TEST

START_TEST(a_reader_that_has_stopped_loses_lines_and_is_told_how_many)
{
    int written = 0;
    for (; tally_figure(COUNTER_LOG_LINES_LOST) < 5000; written++)
        log_info("unread");
    for (int i = 0; i < written - 5000; i++)
        ck_assert_str_eq(next_message(), "unread");
    log_info("read");
    ck_assert_str_eq(next_message(), "5000 lines were lost, as the log was not being read");
    ck_assert_str_eq(next_message(), "read");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, any_bytes_make_one_line_of_utf8);
    tcase_add_test(tests, a_long_message_is_cut_even_within_a_character);
    tcase_add_test(tests, a_reader_that_has_stopped_loses_lines_and_is_told_how_many);
}
