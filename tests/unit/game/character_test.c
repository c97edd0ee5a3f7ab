#include "game/character.h"
#include "game/player.h"
#include "game/stage.h"
#include "protocol/message.h"

static Arena arena;

static void free_arena(void)
{
    arena_free(&arena);
}

static Pb__SavedCharacter *save_and_exit(Player *player)
{
    Pb__SavedCharacter *saved = message_copy(&character_save(world, player, &arena)->base, &arena);
    game_exit(world, player);
    stage_run(TICK_MS);
    return saved;
}

START_TEST(a_character_returns_as_it_left_with_its_cooldowns_unspent)
{
    STAGE("@.d");
    Player *ada = stage_player((Tile){1, 0});
    Entity *dummy = &stage_npc(0)->body;
    do_skill(ada, "smite", dummy);
    character_gain_experience(world, ada, 7);
    stage_run(500);
    do_equip(ada, "bow");
    Pb__SavedCharacter *saved = save_and_exit(ada);

    stage_run(3600000);
    ada = game_enter(world, "Ada", "{}", saved);
    assert_at(ada, 1, 0);
    ck_assert_int_eq(ada->body.health, 99);
    ck_assert_int_eq(ada->energy, 5);
    ck_assert_int_eq(ada->experience, 7);
    ck_assert_ptr_eq(ada->weapon, stage_item("bow"));
    ck_assert_int_eq(character_skill(ada, stage_skill("smite"))->ready_ms, world->now_ms + 29500);
    ck_assert(player_is_in_combat(world, ada));
}
END_TEST

START_TEST(a_character_whose_place_is_gone_starts_at_the_spawn)
{
    STAGE(".#@");
    Pb__SavedCharacter *saved = save_and_exit(stage_player((Tile){0, 0}));
    if (_i == 0)
        saved->x = 1;
    else if (_i == 1)
        saved->y = UINT32_MAX;
    else
        saved->zone = message_text("arena:sunken");
    Player *ada = game_enter(world, "Ada", "{}", saved);
    assert_at(ada, 2, 0);
}
END_TEST

START_TEST(an_item_whose_definition_is_gone_is_kept)
{
    STAGE("@");
    Pb__SavedCharacter *saved = save_and_exit(stage_player((Tile){0, 0}));
    saved->items[0] = saved->weapon = message_text("lost:axe");
    Player *ada = game_enter(world, "Ada", "{}", saved);
    ck_assert_ptr_eq(ada->weapon, stage_item("bow"));
    ck_assert_uint_eq(character_holdings(world, ada, &arena)->n_items, 1);
    ck_assert_str_eq(save_and_exit(ada)->items[0], "lost:axe");
}
END_TEST

START_TEST(a_character_knows_the_skill_of_each_weapon_that_it_owns)
{
    STAGE("@d");
    Pb__SavedCharacter *saved = save_and_exit(stage_player((Tile){0, 0}));
    saved->items[0] = saved->weapon = message_text("arena:relic");
    Player *ada = game_enter(world, "Ada", "{}", saved);
    assert_reason(do_skill(ada, "bite", &stage_npc(0)->body), NONE);
}
END_TEST

START_TEST(newcomers_stand_beside_each_other_but_one_who_returns_keeps_its_tile)
{
    STAGE("#.#", ">@.");
    Player *players[4];
    for (size_t i = 0; i < COUNT_OF(players); i++)
        players[i] = game_enter(world, "Ada", "{}", NULL);
    assert_at(players[0], 1, 1);
    assert_at(players[1], 2, 1);
    assert_at(players[2], 1, 0);
    assert_at(players[3], 1, 1);

    Pb__SavedCharacter *saved = save_and_exit(players[3]);
    save_and_exit(players[1]);
    Player *back = game_enter(world, "Ada", "{}", saved);
    assert_at(back, 1, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_checked_fixture(tests, NULL, free_arena);
    tcase_add_test(tests, a_character_returns_as_it_left_with_its_cooldowns_unspent);
    tcase_add_loop_test(tests, a_character_whose_place_is_gone_starts_at_the_spawn, 0, 3);
    tcase_add_test(tests, an_item_whose_definition_is_gone_is_kept);
    tcase_add_test(tests, a_character_knows_the_skill_of_each_weapon_that_it_owns);
    tcase_add_test(tests, newcomers_stand_beside_each_other_but_one_who_returns_keeps_its_tile);
}
