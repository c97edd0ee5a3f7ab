#include "content/languages/literals.h"

#include <stdlib.h>

#include "base/memory.h"
#include "unit.h"

static const struct {
    const char *script, *literals;
} CASES[] = {
    {"say(\"It's late\", 'A \"rule\"')", "[\"It's late\",\"A \\\"rule\\\"\"]"},
    {"-- isn't said\r\n--[==[ \"nor ]] this\" ]==] say 'this' -- 'no'", "[\"this\"]"},
    {"t[1] = [[\nlong \\n]] .. [=[a]]b]=]", "[\"long \\\\n\",\"a]]b\"]"},
    {"'\\65\\x42\\u{e9}\\'\\\\ a\\z  \n b -- c'", "[\"ABé'\\\\ ab -- c\"]"},
    {"'\\xff' 'a\\0b' '' 'kept'", "[\"kept\"]"},
};

START_TEST(a_scripts_strings_are_found_as_lua_reads_them)
{
    json_t *found = literals_of_script(CASES[_i].script);
    char *text = json_dumps(found, JSON_COMPACT);
    ck_assert_str_eq(text, CASES[_i].literals);
    free(text);
    json_decref(found);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_scripts_strings_are_found_as_lua_reads_them, 0, COUNT_OF(CASES));
}
