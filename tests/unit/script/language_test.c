/* Lua as scripts have it: shut in, and the same on every run. */
#include "base/buffer.h"
#include "script/theatre.h"

static const struct {
    const char *body, *printed;
} RESULTS[] = {
    {"print(io, os, debug, package, coroutine, load, dofile, loadfile, collectgarbage, xpcall, "
     "warn)",
     "nil nil nil nil nil nil nil nil nil nil nil"},
    {"print(string.dump, ('').dump, string.pack, math.randomseed, getmetatable(''), "
     "getmetatable(zone))",
     "nil nil nil nil nil nil"},
    {"for k, v in pairs({b = 1, ab = 2, [2] = 3, [1.5] = 4, [true] = 5, [player] = 6, [zone] = 7, "
     "a = 8}) do print(k, v) end",
     "true 5|1.5 4|2 3|a 8|ab 2|b 1|Hall 7|Player 1 6"},
    {"local t = {c = 1, a = 2, b = 3} for k in next, t do print(k) t[k] = nil end print(next(t))",
     "a|b|c|nil"},
    {"local t = {a = 1, b = 2, c = 3} for k in pairs(t) do print(k) t.b = nil end", "a|c"},
    {"local t = {} for i = 1, 300 do t[i] = {i % 3, i} end table.sort(t, function(a, b) return "
     "a[1] < b[1] end) "
     "print(t[1][2], t[100][2], t[101][2], t[300][2])",
     "3 300 1 299"},
    {"local t = {'b', 'c', 'a'} table.sort(t) table.insert(t, 2, 'x') table.remove(t, 1) "
     "print(table.concat(t, ','))",
     "x,b,c"},
    {"print({}, print, zone.saved, ('%s %5s %d%%'):format({}, zone, 3))",
     "table function userdata table  Hall 3%"},
    {"local Class = {} Class.__index = Class Class.__tostring = function() return 'one' end "
     "function Class:name() return 'it' end "
     "local one = setmetatable({}, Class) print(one:name(), one, getmetatable(one) == Class)",
     "it one true"},
    {"local m = {} local t = setmetatable({{}}, m) m.__mode = 'v' for i = 1, 9000 do local _ = {} "
     "end print(#t)",
     "1"},
    {"print(pcall(error, 'no')) print(pcall(function() wait(0) return 1, 2 end))",
     "false no|true 1 2"},
    {"print(('  a visitor named Ada '):match('^%s*(.-)%s*$'), ('one two'):gsub('%w+', "
     "string.upper))",
     "a visitor named Ada ONE TWO 2"},
    {"print(#('  ' .. ('word '):rep(400)):match('^%s*(.-)%s*$'))", "1999"},
    {"local n = 0 for word in ('word '):rep(200):gmatch('%S+') do n = n + 1 end print(n, "
     "utf8.len('é'))",
     "200 1"},
    {"local seen = {} for i = 1, 200 do seen[math.random(-1, 1)] = true end for n in pairs(seen) "
     "do print(n) end",
     "-1|0|1"},
    {"print(text('{a} {b}', {b = 'x', a = 1.5}) == '{a} {b}\\30a=1.5\\31b=x')", "true"},
    {"local s = zone.saved s.a, s.b, s.c, s.d, s.e = 1, 0.1, 'é\"', false, 2.0 s.gone = 1 s.gone = "
     "nil for k, v in pairs(s) do print(k, v) end",
     "a 1|b 0.1|c é\"|d false|e 2.0"},
};

START_TEST(it_gives_that_result)
{
    theatre_try(RESULTS[_i].body);
    stage_run(TICK_MS);
    assert_printed(RESULTS[_i].printed);
}
END_TEST

static const struct {
    const char *body, *fault;
} MISTAKES[] = {
    {"\n\nlocal x = nothing.field", "hall.lua:3: attempt to index a nil value (global 'nothing'); "
                                    "built/scripts/hall.lua is stopped"},
    {"\nerror({})", "hall.lua:2: raised an error that is not text"},
    {"\nerror('a\\nforged line', 0)", "hall.lua:2: a?forged line"},
    {"\n;('x'):rep()", "hall.lua:2: bad argument #1 to 'rep'"},
    {";('%p'):format({})", "cannot use %p"},
    {"setmetatable({}, {__gc = print})", "cannot use __gc"},
    {"setmetatable({}, {__mode = 'k'})", "cannot use __mode"},
    {"setmetatable({}, {__close = print})", "cannot use __close"},
    {"setmetatable({}, {__call = {}})", "__call must be a function"},
    {"pairs({[{}] = 1})", "have no order"},
    {"table.sort({1, 2}, function() wait(0) end)", "cannot wait here"},
    {"wait(-1)", "milliseconds from 0 to a day"},
    {"player.give({gold = 1})", "write a colon before \"give\""},
    {"player:give({bred = 1})", "there is no item \"built:bred\""},
    {"player:give({gold = -1})", "from 0 to 1000000, got -1"},
    {"player:give({'bread'})", "expected names and counts"},
    {"player:tell('two\\nlines')", "one line of UTF-8"},
    {"player:tell('\\255')", "one line of UTF-8"},
    {"player.saved.list = {}", "can be saved"},
    {"player.saved.nan = 0 / 0", "can be saved"},
    {"player.x = 3", "\"x\" cannot be set"},
    {"player:flag('unheard_of')", "no quest or dialogue has the flag"},
    {"zone:spawn('visitor', {x = 19, y = 0})", "nobody can be put at 19, 0"},
    {"zone:spawn('visitor', zone, {look = {hat = 'crown'}})", "no \"crown\" for \"hat\""},
    {"zone:spawn('visitor', zone, {look = {nose = 'long'}})", "a part that looks.json has not"},
    {"zone:place('arena:forge', zone)", "a recipe names it"},
    {"zone:find('baker'):remove()", "only what a script has added"},
    {"zone:find('well'):signal(true)", "give it an alias"},
    {"local path = 'scripts/other.lua' require(path)", "write its whole path"},
};

START_TEST(a_mistake_is_reported_with_its_line)
{
    theatre_try(MISTAKES[_i].body);
    assert_fault(MISTAKES[_i].fault);
    assert_fault("built/scripts/hall.lua:");
}
END_TEST

START_TEST(scripts_share_only_what_they_require)
{
    theatre_write("shared", "print('loaded') return {count = 0}");
    theatre_write("baker", "local shared = require 'scripts/shared.lua'\n"
                           "secret, string.upper, table.insert = 1, nil, nil shared.count = 5");
    theatre_try("print(secret, string.upper('a'), ('b'):upper(), type(table.insert), "
                "require('scripts/shared.lua').count)");
    assert_printed("loaded|nil A B function 5");
}
END_TEST

/* Each Lua state has its own seed for hashing, and its own addresses. */
START_TEST(two_worlds_with_one_seed_stay_the_same)
{
    static const char SOURCE[] =
        "local t, guests = {}, {}\n"
        "for round = 1, 40 do\n"
        "  for i = 1, 30 do t['key' .. math.random(200)] = math.random(9) end\n"
        "  local list = {}\n"
        "  for key, value in pairs(t) do list[#list + 1] = key if value == 1 then t[key] = nil end "
        "end\n"
        "  table.sort(list, function(a, b) return #a < #b end)\n"
        "  local guest = zone:spawn('visitor', zone, {look = {}})\n"
        "  guests[guest] = list[math.random(#list)]\n"
        "  after(math.random(200), function() guest:walk({x = math.random(18), y = 5}) end)\n"
        "  local first = next(guests)\n"
        "  if round % 3 == 0 then first:remove() guests[first] = nil end\n"
        "  wait(100)\n"
        "end\n"
        "for guest, key in pairs(guests) do\n"
        "  zone.saved[key] = ('%s %d %d %s'):format({}, guest.x, guest.y, guest.look.hat)\n"
        "end";
    Buffer runs[3] = {0};
    for (size_t run = 0; run < COUNT_OF(runs); run++) {
        theatre_try(SOURCE);
        stage_run(5000);
        assert_printed("");
        ck_assert_uint_gt(world->variables.count, 15);
        for (size_t i = 0; i < world->variables.count; i++) {
            const Pb__SavedVariable *variable = &world->variables.items[i];
            buffer_append(&runs[run], variable->name, strlen(variable->name));
            buffer_append(&runs[run], variable->value, strlen(variable->value));
        }
        theatre_close();
        ck_assert(buffer_equals(&runs[0], runs[run].bytes, runs[run].size));
    }
    for (size_t run = 0; run < COUNT_OF(runs); run++)
        buffer_free(&runs[run]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, theatre_close);
    tcase_add_loop_test(tests, it_gives_that_result, 0, COUNT_OF(RESULTS));
    tcase_add_loop_test(tests, a_mistake_is_reported_with_its_line, 0, COUNT_OF(MISTAKES));
    tcase_add_test(tests, scripts_share_only_what_they_require);
    tcase_add_test(tests, two_worlds_with_one_seed_stay_the_same);
}
