#include "content/files.h"
#include "unit.h"

static const struct {
    const char *folder, *path, *joined;
} JOINS[] = {
    {"pack", "maps/a.tmx", "pack/maps/a.tmx"},
    {"./pack/", "./maps//../a.png", "pack/a.png"},
    {"pack", "sprites\\a.png", "pack/sprites/a.png"},
    {"pack", "../../a.png", "../a.png"},
    {"..", "../a", "../../a"},
    {"pack", "..", "."},
    {"pack", "/a/../../b", "/b"},
    {"", "..a/b", "..a/b"},
};

START_TEST(paths_are_joined_by_their_text)
{
    char *joined = files_join(JOINS[_i].folder, JOINS[_i].path);
    ck_assert_str_eq(joined, JOINS[_i].joined);
    free(joined);
}
END_TEST

static const struct {
    const char *root, *path;
    bool inside;
} PLACES[] = {
    {"pack", "pack/a", true}, {"pack", "pack2/a", false}, {"pack", "a", false},
    {".", "a", true},         {".", "../a", false},       {".", "/no/such/file", false},
    {"..", "../a", true},     {"..", "../../a", false},
};

START_TEST(only_what_is_inside_the_root_is_looked_for)
{
    Buffer bytes = {0};
    ck_assert_str_eq(files_read(&(Files){.root = PLACES[_i].root}, PLACES[_i].path, 1, &bytes),
                     PLACES[_i].inside ? FILE_MISSING : "is outside the pack's folder");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, paths_are_joined_by_their_text, 0, COUNT_OF(JOINS));
    tcase_add_loop_test(tests, only_what_is_inside_the_root_is_looked_for, 0, COUNT_OF(PLACES));
}
