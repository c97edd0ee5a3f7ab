#include <stdio.h>

#include "base/memory.h"
#include "base/name.h"
#include "base/rng.h"
#include "limit.h"
#include "unit.h"

static const char *const TIDIED[][2] = {
    {"  Mary   Ann ", "Mary Ann"},
    {"Zoe\u0308", "Zo\u00eb"},
    {"Ｂｏｂ\u3000", "Bob"},
    {"_x.Y-z'9", "_x.Y-z'9"},
    {"李明", "李明"},
    {"ジョン・スミス", "ジョン・スミス"},
    {"लक्ष्मी", "लक्ष्मी"},
    {"ကျော်စွာ", "ကျော်စွာ"},
    {"น้อง", "น้อง"},
    {"Nguyễn", "Nguyễn"},
    {"علی\u200cرضا", "علی\u200cرضا"},
    {"ශ්\u200dරීමාල්", "ශ්\u200dරීමාල්"},
};

START_TEST(a_name_in_any_script_is_tidied)
{
    char name[NAME_SIZE];
    ck_assert_int_eq(name_tidy(TIDIED[_i][0], name), NAME_OK);
    ck_assert_str_eq(name, TIDIED[_i][1]);
}
END_TEST

static const char *const MISSPELT[] = {
    "<b>",       "a&b",
    "a/b",       "a／b",
    "a:b",       "a\"b",
    "a\nb",      "a\tb",
    "...",       "-ab",
    "a\xffz",    "ab😀",
    "a\u200bb",  "a\u200cb",
    "a\u200db",  "a\u200fb",
    "a\u3164b",  "a\u00adb",
    "ab\ufe0f",  "\u0301ab",
    "a \u0301b", "q\u0301\u0301\u0301\u0301\u0301",
};

START_TEST(markup_controls_and_invisible_characters_are_refused)
{
    char name[NAME_SIZE];
    ck_assert_int_eq(name_tidy(MISSPELT[_i], name), NAME_BAD_CHARACTERS);
}
END_TEST

START_TEST(length_is_counted_in_characters)
{
    static const char WIDEST[] = "\U00020000";
    char typed[NAME_SIZE * 8] = "", name[NAME_SIZE];
    size_t least = (size_t)limit("A player's name", 0), most = (size_t)limit("A player's name", 1);
    for (size_t length = 0; length < sizeof typed / 4; length++) {
        bool allowed = length >= least && length <= most;
        ck_assert_int_eq(name_tidy(typed, name), allowed ? NAME_OK : NAME_BAD_LENGTH);
        snprintf(typed + length * 4, sizeof typed - length * 4, "%s", WIDEST);
    }
}
END_TEST

static bool are_one(const char *first, const char *second)
{
    NameShapes a = name_shapes(first), b = name_shapes(second);
    bool one = name_shapes_match(&a, &b);
    name_shapes_free(&a);
    name_shapes_free(&b);
    return one;
}

static const struct {
    const char *first, *second;
    bool one;
} PAIRS[] = {
    {"Alice", "ALICE", true},      {"Alice", "AIice", true},       {"ALICE", "AIice", true},
    {"alice", "\u0410lice", true}, {"Bob", "\u0412\u043eb", true}, {"Bob", "B0B", true},
    {"Mary", "rnary", true},       {"Straße", "STRASSE", true},    {"Οδυσσέας", "ΟΔΥΣΣΈΑΣ", true},
    {"Вова", "вова", true},        {"Ali", "All", false},          {"Nera", "Vera", false},
    {"Rene", "René", false},       {"李明", "李朋", false},        {"علی\u200cرضا", "علیرضا", true},
};

START_TEST(case_and_look_alikes_make_one_name_and_nothing_else_does)
{
    ck_assert_int_eq(are_one(PAIRS[_i].first, PAIRS[_i].second), PAIRS[_i].one);
}
END_TEST

START_TEST(whatever_is_typed_a_tidy_name_is_already_tidy)
{
    static const char *const PIECES[] = {"a",      "I", " ",    "\u00a0", "\u0301",
                                         "\u00a8", "ß", "ﬁ",    "\ufdfa", "\u1100",
                                         "\u1161", "_", "\xc3", "İ"};
    Rng rng = rng_seeded(1);
    int accepted = 0;
    for (int round = 0; round < 2000; round++) {
        char typed[64] = "", name[NAME_SIZE], again[NAME_SIZE], *end = typed;
        for (int32_t count = rng_between(&rng, 0, 6); count > 0; count--)
            end = stpcpy(end, PIECES[rng_next(&rng) % COUNT_OF(PIECES)]);
        if (name_tidy(typed, name) != NAME_OK)
            continue;
        accepted++;
        ck_assert_int_eq(name_tidy(name, again), NAME_OK);
        ck_assert_str_eq(again, name);
    }
    ck_assert_int_gt(accepted, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_name_in_any_script_is_tidied, 0, COUNT_OF(TIDIED));
    tcase_add_loop_test(tests, markup_controls_and_invisible_characters_are_refused, 0,
                        COUNT_OF(MISSPELT));
    tcase_add_test(tests, length_is_counted_in_characters);
    tcase_add_loop_test(tests, case_and_look_alikes_make_one_name_and_nothing_else_does, 0,
                        COUNT_OF(PAIRS));
    tcase_add_test(tests, whatever_is_typed_a_tidy_name_is_already_tidy);
}
