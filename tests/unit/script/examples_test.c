/* The scripts of docs/scripts.md do what it says. */
#include "content/files.h"
#include "game/signals.h"
#include "script/theatre.h"

/* Gives the example of that name to what the theatre calls `bearer`. */
static Player *open_example(const char *name, const char *bearer)
{
    Buffer page = {0};
    ck_assert_ptr_null(files_read(&(Files){0}, SOURCE_DIR "/docs/scripts.md", 1, &page));
    char *heading = mem_format("-- scripts/%s.lua", name);
    char *source = strstr((char *)page.bytes, heading);
    ck_assert_ptr_nonnull(source);
    *strstr(source, "```") = '\0';
    theatre_write(bearer, source);
    free(heading);
    buffer_free(&page);
    return theatre_open();
}

START_TEST(the_baker_gives_one_loaf_and_sells_the_next)
{
    Player *player = open_example("baker", "baker");
    theatre_approach(player, "baker");
    ck_assert_str_eq(theatre_shown(player), "A new face! The first loaf is free.");
    assert_has(player, "built:bread", 1);

    player = stage_enter(stage_save_and_exit(player));
    theatre_approach(player, "baker");
    ck_assert_str_eq(theatre_shown(player), "Another loaf, for 3 gold?[Yes][No]");
    theatre_choose(player, 1);
    assert_has(player, "built:bread", 2);
    ck_assert_int_eq(stage_ledger(player, "gold"), -3);
    ck_assert_ptr_null(player->conversation);
    assert_printed("");
}
END_TEST

START_TEST(the_well_counts_its_coins)
{
    Player *player = open_example("well", "well");
    for (int i = 0; i < 3; i++) {
        theatre_approach(player, "well");
        theatre_choose(player, 1);
    }
    ck_assert_str_eq(theatre_shown(player), "It joins {count} others.\x1e"
                                            "count=2");
    ck_assert_str_eq(variables_get(&world->variables, "built:coins"), "3");
    assert_has(player, "gold", 97);
    assert_printed("");
}
END_TEST

START_TEST(the_porch_brings_a_visitor_whenever_the_table_is_clean)
{
    Player *player = open_example("porch", "hall");
    for (int round = 1; round <= 3; round++) {
        stage_run(3000);
        const Npc *visitor = as_npc(theatre_find("visitor"));
        assert_at(visitor, 10, 4);
        ck_assert_str_eq(stage_last_line(), "Good evening!");
        ck_assert(*visitor->persona->name && visitor->persona->look.count == 1);

        theatre_approach(player, "visitor");
        theatre_choose(player, visitor->persona->look.options[0] ? 2 : 1);
        assert_has(player, "gold", 100 + 2 * round);
        ck_assert_int_eq(player->experience, 5 * (int64_t)round);
        stage_run(5000);
        ck_assert_ptr_null(theatre_find("visitor"));
        theatre_approach(player, "crumbs");
        ck_assert_ptr_null(theatre_find("crumbs"));
    }
    assert_printed("");
}
END_TEST

START_TEST(the_lock_opens_for_a_while_to_the_right_order)
{
    Player *player = open_example("lock", "hall");
    Tile gate = theatre_find("vault")->tile;
    theatre_approach(player, "right");
    theatre_approach(player, "left");
    stage_run(1000);
    ck_assert(!grid_is_open(world->grid, gate));

    theatre_approach(player, "right"); /* back up */
    stage_run(1000);
    theatre_approach(player, "right");
    stage_run(9500);
    ck_assert(grid_is_open(world->grid, gate));
    stage_run(1000);
    ck_assert(!grid_is_open(world->grid, gate));
    assert_printed("");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, theatre_close);
    tcase_add_test(tests, the_baker_gives_one_loaf_and_sells_the_next);
    tcase_add_test(tests, the_well_counts_its_coins);
    tcase_add_test(tests, the_porch_brings_a_visitor_whenever_the_table_is_clean);
    tcase_add_test(tests, the_lock_opens_for_a_while_to_the_right_order);
}
