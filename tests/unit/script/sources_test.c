/* What the content check says of scripts. */
#include "limit.h"
#include "script/theatre.h"

/* Every fault that names a script, with | before each. Free the result. */
static char *check(void)
{
    Faults faults = {0};
    content_release(theatre_load(&faults));
    char *text = mem_copy_text("");
    for (size_t i = 0; i < faults.list.count; i++) {
        Fault fault = faults.list.items[i];
        if (!strstr(fault.file, ".lua") && !strstr(fault.cause, "script"))
            continue;
        char *longer = mem_format("%s|%s %s, %s: %s", text, fault.severity ? "error" : "warning",
                                  fault.file, fault.place, fault.cause);
        free(text);
        text = longer;
    }
    faults_free(&faults);
    return text;
}

static void assert_faults(const char *expected)
{
    char *faults = check();
    ck_assert_msg(*expected ? strstr(faults, expected) != NULL : !*faults, "found \"%.300s\"",
                  faults);
    free(faults);
}

static const struct {
    const char *source, *fault;
} SOURCES[] = {
    {"function on_talk()\n\n  x = = 1\nend",
     "error built/scripts/baker.lua, line 3: unexpected symbol near '='"},
    {"\xef\xbb\xbf-- \"\r\nlocal s = [==[\r\n]]function on_x]==] .. 'a\\'b'\r\nfunction on_tlak() "
     "end",
     "error built/scripts/baker.lua, line 4: there is no hook \"on_tlak\"; did you mean "
     "\"on_talk\"?"},
    {"function OnTalk() end", "did you mean \"on_talk\"?"},
    {"function on_explode() end", "there is no hook \"on_explode\""},
    {"zone.on_entre = function() end", "warning built/scripts/baker.lua, line 1: there is no hook"},
    {"\nlocal function on_use() end", "line 2: \"on_use\" is local"},
    {"\nrequire('scripts/none.lua')", "line 2: \"scripts/none.lua\" does not exist"},
    {"require '../../secret.lua'", "is outside the pack"},
    {"require 'rules'", "must end in .lua"},
    {"-- caf\xc3\xa9\r\nprint('caf\xe9')", "line 2: this is not UTF-8; save the file as UTF-8"},
    {"\nprint(\xe2\x80\x9cHi\xe2\x80\x9d)", "line 2: outside strings and comments, only ASCII"},
    {"\x1bLuaT", "binary chunk"},
    {"local function on_use() end zone:place('crumbs', zone, {on_use = on_use, on_finish = "
     "function() end})",
     ""},
    {"--[[ function on_tlak() end ]] function once() end local s = 'function on_x'", ""},
    {"local name = 'a' require('scripts/' .. name)", ""},
    {"", ""},
};

START_TEST(the_check_names_the_line)
{
    theatre_write("baker", SOURCES[_i].source);
    assert_faults(SOURCES[_i].fault);
}
END_TEST

START_TEST(a_script_has_a_largest_size)
{
    size_t most = (size_t)limit("A script's file", 0);
    char *source = memset(mem_alloc(most + 2, 1), ' ', most);
    theatre_write("baker", source);
    assert_faults("");
    source[most] = ' ';
    theatre_write("baker", source);
    assert_faults("is larger than 256 KiB");
    free(source);
}
END_TEST

START_TEST(there_are_only_so_many_scripts)
{
    int most = (int)limit("Scripts in all the packs", 0);
    theatre_write("baker", "require 'scripts/2.lua'");
    for (int i = 2; i <= most + 1; i++) {
        char *name = mem_format("%d", i), *source = mem_format("require 'scripts/%d.lua'", i + 1);
        theatre_write(name, source);
        free(name);
        free(source);
    }
    assert_faults("2000.lua, line 1: takes all the packs together past 2000 scripts");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, theatre_close);
    tcase_add_loop_test(tests, the_check_names_the_line, 0, COUNT_OF(SOURCES));
    tcase_add_test(tests, a_script_has_a_largest_size);
    tcase_add_test(tests, there_are_only_so_many_scripts);
}
