#include "game/fighting.h"
#include "game/growth.h"
#include "game/player.h"
#include "game/stage.h"
#include "protocol/message.h"

START_TEST(a_character_returns_as_it_left_with_its_cooldowns_unspent)
{
    STAGE("@.d");
    Player *ada = stage_player((Tile){1, 0});
    Entity *dummy = &stage_npc(0)->body;
    do_skill(ada, "smite", dummy);
    growth_gain_experience(world, ada, 7);
    stage_run(500);
    do_equip(ada, "bow");
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);

    stage_run(3600000);
    ada = stage_enter(saved);
    assert_at(ada, 1, 0);
    ck_assert_int_eq(ada->body.health, 99);
    ck_assert_int_eq(ada->energy, 5);
    ck_assert_int_eq(ada->experience, 7);
    ck_assert_ptr_eq(ada->weapon, stage_item("bow"));
    ck_assert_int_eq(fighting_cooldown(ada, stage_skill("smite"))->ready_ms, world->now_ms + 29500);
    ck_assert(player_is_in_combat(world, ada));
}
END_TEST

START_TEST(a_character_whose_place_is_gone_starts_at_the_spawn)
{
    STAGE(".#@");
    Pb__SavedCharacter *saved = stage_save_and_exit(stage_player((Tile){0, 0}));
    if (_i == 0)
        saved->x = 1;
    else if (_i == 1)
        saved->y = UINT32_MAX;
    else
        saved->zone = message_text("arena:sunken");
    Player *ada = stage_enter(saved);
    assert_at(ada, 2, 0);
}
END_TEST

START_TEST(a_character_knows_the_skill_of_the_weapon_that_it_holds)
{
    STAGE("@d");
    Player *ada = stage_player((Tile){0, 0});
    stage_give(ada, "relic", 1);
    assert_reason(do_skill(ada, "bite", &stage_npc(0)->body), UNKNOWN_SKILL);
    do_equip(ada, "relic");
    assert_reason(do_skill(ada, "bite", &stage_npc(0)->body), NONE);
}
END_TEST

START_TEST(newcomers_stand_beside_each_other_but_one_who_returns_keeps_its_tile)
{
    STAGE("#.#", ">@.");
    Player *players[4];
    for (size_t i = 0; i < COUNT_OF(players); i++)
        players[i] = stage_enter(NULL);
    assert_at(players[0], 1, 1);
    assert_at(players[1], 2, 1);
    assert_at(players[2], 1, 0);
    assert_at(players[3], 1, 1);

    Pb__SavedCharacter *saved = stage_save_and_exit(players[3]);
    stage_save_and_exit(players[1]);
    Player *back = stage_enter(saved);
    assert_at(back, 1, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_character_returns_as_it_left_with_its_cooldowns_unspent);
    tcase_add_loop_test(tests, a_character_whose_place_is_gone_starts_at_the_spawn, 0, 3);
    tcase_add_test(tests, a_character_knows_the_skill_of_the_weapon_that_it_holds);
    tcase_add_test(tests, newcomers_stand_beside_each_other_but_one_who_returns_keeps_its_tile);
}
