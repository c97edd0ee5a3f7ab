/* No way of spending gets round a budget, and only the spender is stopped. */
#include "game/conversation.h"
#include "limit.h"
#include "script/theatre.h"

#define INSTRUCTIONS "ran for over 200,000 instructions"
#define SLOW "held up its zone for 250 ms"
#define MEMORY "took over 8 MiB"
#define STRING "made a string of over 64 KiB"

static const struct {
    const char *body, *fault;
} SPENDERS[] = {
    {"while true do end", INSTRUCTIONS},
    {"::again:: goto again", INSTRUCTIONS},
    {"local function f() return f() end f()", INSTRUCTIONS},
    {"while true do pcall(function() while true do end end) end", INSTRUCTIONS},
    {"local function f() pcall(f) pcall(f) end f()", "without waiting"},
    {"return setmetatable({}, {__index = function() while true do end end}).x", INSTRUCTIONS},
    {"tostring(setmetatable({}, {__tostring = function() while true do end end}))", INSTRUCTIONS},
    {"local t = {} for i = 1, 150 do t = setmetatable({}, {__index = t}) end "
     "for i = 1, 1000 do local _ = t.x end",
     INSTRUCTIONS},
    {"table.sort({1, 2}, function() while true do end end)", INSTRUCTIONS},
    {"('a'):rep(60):find(('a*'):rep(20) .. 'b')", INSTRUCTIONS},
    {"(' '):rep(60):find(('%s*'):rep(20) .. 'b')", INSTRUCTIONS},
    {"('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40))", INSTRUCTIONS},
    {"('?'):rep(1000):find('^' .. ('?*'):rep(7) .. 'x')", INSTRUCTIONS},
    {"('?'):rep(500):find('^%f[?]' .. ('?*'):rep(7) .. 'x')", INSTRUCTIONS},
    {"('?'):rep(100):gmatch('%f[?]' .. ('?*'):rep(7) .. 'x')()", INSTRUCTIONS},
    {"for _ in ('a'):rep(60000):gmatch('.-b') do end", INSTRUCTIONS},
    {"('('):rep(60000):gsub('%b()', '')", INSTRUCTIONS},
    {"('a'):rep(60000):find(('a'):rep(30000) .. 'b', 1, true)", INSTRUCTIONS},
    {"(''):rep(1 << 60)", INSTRUCTIONS},
    {"table.move({}, 1, 1 << 60, 1)", INSTRUCTIONS},
    {"table.concat(setmetatable({}, {__index = type}), '', 1, 1 << 60)", INSTRUCTIONS},
    {"table.unpack({}, 1, 900000)", INSTRUCTIONS},
    {"local t = {} for i = 1, 20000 do table.insert(t, 1, i) end", INSTRUCTIONS},
    {"local t = {} for i = 1, 2000 do t[i] = i end for i = 1, 2000 do next(t) end", INSTRUCTIONS},
    {"local s = ('a'):rep(60000) for i = 1, 1000 do local _ = s .. i end", INSTRUCTIONS},
    {"while true do player:give({gold = 0}) end", INSTRUCTIONS},
    {"while true do zone:find('baker'):say('Hello') end", INSTRUCTIONS},
    {"local s = 'a' while true do s = s .. s end", STRING},
    {"local s = 'a' while true do pcall(function() s = s .. s end) end", STRING},
    {"local function f(...) local t = {} for i = 1, 1000 do t[i] = {...} end end "
     "f(table.unpack({}, 1, 5000))",
     MEMORY},
    {"local function f(...) return 1 + f(...) end f(table.unpack({}, 1, 200))", MEMORY},
    {"for i = 1, 3 do after(0, function() on_enter() end) end", "20,000 tasks"},
    {"local s = ('\\0'):rep(65000) local t = s .. '' while true do local _ = s < t end", SLOW},
    {"local s, t = ('\\0'):rep(65000), {} for i = 1, 20000 do t[i] = s end "
     "math.max(table.unpack(t))",
     INSTRUCTIONS},
    {"local s, t = ('\\0'):rep(65000), {} for i = 1, 6000 do t[i] = s end table.sort(t)", SLOW},
    {"local t = {} for i = 1, 12 do table.move(setmetatable({}, "
     "{__index = rawlen}), 1, 20000, #t + 1, t) wait(0) end "
     "for i = 0, 11 do table.move({}, 1, 20000, i * 20000 + 1, t) wait(0) end "
     "table.unpack(setmetatable(t, {__index = next}), 1, 100000)",
     SLOW},
    {"for i = 1, 20 do after(0, function() while true do for j = 1, 150000 do end wait(0) end end) "
     "end",
     "in every tick for 5 s"},
    {"local t = {} while true do for i = 1, 20 do t[#t + 1] = ('a'):rep(100):rep(300) .. i end "
     "wait(0) end",
     "passed 32 MiB"},
    {"self.t = {} while true do self.t[#self.t + 1] = {table.unpack({}, 1, 100000)} wait(0) end",
     "passed 32 MiB"},
};

static const char BYSTANDER[] = "function on_start(self) self.ticks = 0 self:timer(50) end\n"
                                "function on_timer(self) self.ticks = self.ticks + 1 end\n"
                                "function on_talk(self) print(self.ticks > 0) end";

START_TEST(a_spender_is_stopped_and_others_go_on)
{
    theatre_write("baker", BYSTANDER);
    char *body = mem_format("local _ = nil; %s", SPENDERS[_i].body);
    Player *player = theatre_try(body);
    free(body);
    for (int tick = 0; tick < 200 && !*theatre_faults(); tick++)
        stage_run(TICK_MS);
    assert_fault(SPENDERS[_i].fault);
    assert_fault("built/scripts/hall.lua:1: ");

    stage_run(TICK_MS);
    theatre_approach(player, "baker");
    ck_assert_str_eq(theatre_printed(), "true");
    ck_assert_uint_eq(scripts_faults(scripts)->count, 1);
    ck_assert_int_le((int64_t)scripts_bytes(scripts),
                     limit("Memory that a zone's scripts hold", 1));
}
END_TEST

/* Runs the body, in which N is that figure. */
static void try_with(int64_t figure, const char *body)
{
    theatre_close();
    char *source = mem_format("local N = %lld; %s", (long long)figure, body);
    theatre_try(source);
    free(source);
}

/* Each body can be run with N at its row's figure, and is stopped with one more. */
static const struct {
    const char *row;
    int index;
    const char *body, *fault;
} EDGES[] = {
    {"A script's string", 0, "('a'):rep(N // 2):rep(2, ('b'):rep(N % 2 * 40))", STRING},
    {"A script's tasks", 0,
     "for i = 2, N do after(60000, print) if i % 1000 == 0 then wait(0) end end", "20,000 tasks"},
    {"Things added to a zone", 0,
     "for i = 1, N do zone:place('crumbs', zone) if i % 500 == 0 then wait(0) end end",
     "at most 2000 things"},
    {"Calls of `pcall` within one another", 0,
     "local function f(n) if n == 0 then return wait(0) end local ok, why = pcall(f, n - 1) "
     "if not ok then error(why, 0) end end f(N) f(N)",
     "pcall is nested"},
    {"A script's text", 0, "player:tell(('é'):rep(N))", "1 to 400 characters"},
    {"A script's text", 1, "player:tell(('a'):rep(N - 1604) .. ('\\31' .. ('a'):rep(400)):rep(4))",
     "bytes with its values"},
    {"A script's conversation", 0, "for i = 1, N do player:tell('Well.') end", "at most 32 pages"},
    {"A script's conversation", 1,
     "local t = {} for i = 1, N do t[i] = i end player:ask('Well?', t)", "1 to 9 choices"},
    {"Goods that a script moves at once", 1, "player:give({gold = N})", "from 0 to 1000000"},
    {"A saved variable", 0, "zone.saved[('é'):rep(N)] = 1", "1 to 64 characters"},
    {"A saved variable", 1, "zone.saved.a = ('a'):rep(N - 2)", "can be saved"},
    {"A character's saved variables", 0,
     "for i = 1, 7 do player.saved['' .. i] = ('a'):rep(512 - 17) end player.saved.z = ('a'):rep(N "
     "- 7 * 512 - 17)",
     "at most 4 KiB for a player"},
    {"A zone's saved variables", 0,
     "for i = 10, 72 do zone.saved['' .. i] = ('a'):rep(512 - 18) end zone.saved.z = ('a'):rep(N - "
     "63 * 512 - 17)",
     "at most 32 KiB for a zone"},
};

START_TEST(a_limit_can_be_reached_and_not_passed)
{
    int64_t figure = limit(EDGES[_i].row, EDGES[_i].index);
    try_with(figure, EDGES[_i].body);
    stage_run(1500);
    ck_assert_str_eq(theatre_faults(), "");
    try_with(figure + 1, EDGES[_i].body);
    stage_run(1500);
    assert_fault(EDGES[_i].fault);
}
END_TEST

START_TEST(a_wait_renews_the_budget_of_instructions)
{
    int64_t most = limit("Instructions between waits", 0);
    try_with(most - 2000, "for round = 1, 5 do for i = 1, N do end wait(0) end print('done')");
    stage_run(1000);
    assert_printed("done");
    try_with(most, "for i = 1, N do end");
    assert_fault(INSTRUCTIONS);
}
END_TEST

START_TEST(a_wait_renews_the_budget_of_memory)
{
    const char *body =
        "local function copy(...) for i = 1, N // 16000 do local t = {...} end end "
        "for round = 1, 20 do copy(table.unpack({}, 1, 1000)) wait(0) end print('done')";
    int64_t most = limit("Memory taken between waits", 0);
    try_with(most * 9 / 10, body);
    stage_run(2000);
    assert_printed("done"); /* Nor does garbage count as held. */
    try_with(most * 11 / 10, body);
    assert_fault(MEMORY);
}
END_TEST

START_TEST(what_a_tick_has_no_room_for_comes_first_in_the_next)
{
    try_with(limit("Instructions in a tick", 1) / 4,
             "for task = 1, 6 do after(0, function() for i = 1, N do end print(task, zone.time) "
             "end) end");
    stage_run(1000);
    assert_printed("1 100|2 100|3 100|4 100|5 150|6 150");

    try_with(limit("Memory taken in a tick", 0) / 3 / 16000,
             "local function copy(...) for i = 1, N do local t = {...} end end "
             "for task = 1, 4 do after(0, function() copy(table.unpack({}, 1, 1000)) "
             "print(zone.time) end) end");
    stage_run(1000);
    assert_printed("100|100|100|150");
}
END_TEST

START_TEST(all_scripts_together_share_one_budget_for_a_tick)
{
    char *source = mem_format("function on_start() for task = 1, 4 do after(0, function() "
                              "for i = 1, %d do end print(zone.time) end) end end",
                              (int)limit("Instructions in a tick", 0) / 8);
    theatre_write("baker", source);
    theatre_write("well", source);
    theatre_write("goblin", source);
    free(source);
    theatre_open();
    stage_run(1000);
    assert_printed("100|100|100|100|100|100|100|100|150|150|150|150");
    ck_assert_int_eq(limit("A tick's time in scripts", 0), 250); /* as a spender's fault says */
}
END_TEST

START_TEST(a_player_cannot_click_a_script_into_a_fault)
{
    theatre_write(
        "well",
        "calls = 0 function on_use() calls = calls + 1 zone.saved.calls = calls wait(600000) end");
    Player *player = theatre_open();
    int64_t most = limit("Tasks that wait on one player", 0);
    for (int i = 0; i < most + 5; i++)
        theatre_approach(player, "well");
    ck_assert_int_eq(strtol(variables_get(&world->variables, "built:calls"), NULL, 10), most);
    assert_printed("");
}
END_TEST

START_TEST(a_player_cannot_click_a_script_past_its_pages)
{
    theatre_write("whistle", "local count = 0 function on_use(key, player) count = count + 1 "
                             "player:tell('Peep.', count) end");
    Player *player = theatre_open();
    stage_give(player, "built:whistle", 1);
    int64_t most = limit("A script's conversation", 0);
    for (int i = 0; i < most; i++)
        assert_reason(do_use(player, in_bag("built:whistle", 1)), NONE);
    stage_run(TICK_MS);
    assert_printed("");
    const PageList *pages = &player->conversation->pages;
    ck_assert_int_eq((int64_t)pages->count, most);
    ck_assert_int_eq(strtol(pages->items[most - 1].text, NULL, 10), most);
}
END_TEST

START_TEST(a_search_that_has_failed_is_not_made_again)
{
    theatre_try("local search = ('a'):rep(600):gmatch('.-b') "
                "print(select(2, ('a'):rep(25000):gsub('a', search)))");
    assert_printed("25000");
}
END_TEST

START_TEST(what_absent_packs_saved_counts_towards_the_whole)
{
    theatre_write("well",
                  "function on_use(self, player) player.saved.a = nil player.saved.b = 1 end");
    Player *player = theatre_open();
    size_t room = (size_t)limit("A character's saved variables", 1) - variable_size("gone:x", "");
    char *filler = memset(mem_alloc(room + 1, 1), '1', room);
    variables_set(&player->variables, "gone:x", filler);
    free(filler);
    theatre_approach(player, "well");
    assert_fault("all the packs together can save at most 16 KiB for a player");
}
END_TEST

START_TEST(printing_walking_and_giving_are_bounded)
{
    try_with(0, "for i = 1, 100 do print('x') end");
    ck_assert_int_eq((int64_t)strlen(theatre_printed()), 2 * limit("Printing", 1) - 1);
    try_with(limit("A scripted walk", 0), "print(zone:find('baker'):walk({x = N + 3, y = 1}))");
    stage_run(100);
    assert_printed("false");
    try_with(limit("Goods that a script moves at once", 0) + 1,
             "local t = {} for i = 1, N do t['item' .. i] = 1 end player:give(t)");
    assert_fault("at most 16 kinds");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, theatre_close);
    tcase_add_loop_test(tests, a_spender_is_stopped_and_others_go_on, 0, COUNT_OF(SPENDERS));
    tcase_add_loop_test(tests, a_limit_can_be_reached_and_not_passed, 0, COUNT_OF(EDGES));
    tcase_add_test(tests, a_wait_renews_the_budget_of_instructions);
    tcase_add_test(tests, a_wait_renews_the_budget_of_memory);
    tcase_add_test(tests, what_a_tick_has_no_room_for_comes_first_in_the_next);
    tcase_add_test(tests, all_scripts_together_share_one_budget_for_a_tick);
    tcase_add_test(tests, a_player_cannot_click_a_script_into_a_fault);
    tcase_add_test(tests, a_player_cannot_click_a_script_past_its_pages);
    tcase_add_test(tests, a_search_that_has_failed_is_not_made_again);
    tcase_add_test(tests, what_absent_packs_saved_counts_towards_the_whole);
    tcase_add_test(tests, printing_walking_and_giving_are_bounded);
}
