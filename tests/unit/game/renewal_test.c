#include "game/renewal.h"

#include "game/ground.h"
#include "game/growth.h"
#include "game/spots.h"
#include "game/stage.h"

static Player *only_player(void)
{
    Search search = sectors_search(&world->players, (Area){{0, 0}, {GRID_SIDE_MAX, GRID_SIDE_MAX}});
    return as_player(search_next(&search));
}

static void attack_first(Player *player)
{
    Pb__Command command = PB__COMMAND__INIT;
    command.kind_case = PB__COMMAND__KIND_ATTACK;
    command.attack = stage_npc(0)->body.id;
    assert_reason(game_command(world, player, &command).reason, NONE);
}

START_TEST(a_fight_goes_on_with_its_wounds_and_its_reward)
{
    STAGE("@p");
    attack_first(stage_enter(NULL));
    stage_run(TICK_MS);
    int32_t health = stage_npc(0)->body.health;
    ck_assert(health > 0 && health < stage_npc(0)->def->health);

    RESTAGE("@p.");
    ck_assert_int_eq(stage_npc(0)->body.health, health);
    ck_assert_uint_eq(stage_npc(0)->body.target.id, only_player()->body.id);
    stage_run(2000);
    ck_assert_int_eq(only_player()->experience, 1);
    ck_assert_uint_eq(stage_drop("pebble")->earner, only_player()->character);
}
END_TEST

START_TEST(the_dead_come_back_no_sooner_and_no_later)
{
    STAGE("@r");
    attack_first(stage_enter(NULL));
    stage_run(3000);
    ck_assert(!stage_npc(0)->body.present);
    RESTAGE("@r");
    stage_run(1900);
    ck_assert(!stage_npc(0)->body.present);
    stage_run(200);
    ck_assert_int_eq(stage_npc(0)->body.health, 10);
}
END_TEST

START_TEST(another_kind_in_the_same_place_starts_afresh)
{
    STAGE("@p");
    attack_first(stage_enter(NULL));
    stage_run(TICK_MS);
    RESTAGE("@d");
    ck_assert_int_eq(stage_npc(0)->body.health, 1000);
    ck_assert_uint_eq(only_player()->body.target.id, 0);
}
END_TEST

START_TEST(a_spent_resource_grows_back_on_time)
{
    STAGE("@l");
    while (stage_spot(0)->body.health)
        spots_use(world, stage_spot(0));
    stage_run(4000);
    RESTAGE("@l");
    stage_run(900);
    ck_assert_int_eq(stage_spot(0)->body.health, 0);
    stage_run(200);
    ck_assert_int_eq(stage_spot(0)->uses_left, 3);
}
END_TEST

START_TEST(loot_keeps_its_owner_and_time_and_comes_out_of_a_new_wall)
{
    STAGE("@..p");
    Player *player = stage_enter(NULL);
    ground_add_loot(world, stage_npc(0), player, (Amount){stage_item("pebble"), 10});
    stage_run(1000);
    Drop before = *stage_drop("pebble");

    RESTAGE("@.##");
    const Drop *drop = stage_drop("pebble");
    assert_at(drop, 0, 0);
    ck_assert_int_eq(drop->amount.count, before.amount.count);
    ck_assert(drop->earner == before.earner && drop->frees_ms == before.frees_ms);
    stage_run(DROP_LASTS_MS - 1000 + TICK_MS);
    ck_assert_ptr_null(stage_drop("pebble"));
}
END_TEST

START_TEST(a_player_keeps_their_standing_and_wounds)
{
    STAGE("@..");
    Player *player = stage_player((Tile){2, 0});
    player->mute_ends_ms = NEVER;
    player->sprite = 7;
    player->body.health -= 30;
    array_push(&player->ignored, 9);
    player->party = (Party){4, {player->character, 9}, 2};
    player->share_ends_ms = 6;
    player->guild = 5;
    player->guild_name = mem_copy_text("Overdue");

    RESTAGE("@...");
    player = only_player();
    assert_at(player, 2, 0);
    ck_assert(player->mute_ends_ms == NEVER && player->sprite == 7);
    ck_assert_uint_eq(player->ignored.items[0], 9);
    ck_assert(player->party.id == 4 && player->party.members[1] == 9 && player->guild == 5);
    ck_assert_int_eq(player->share_ends_ms, 6);
    ck_assert_str_eq(player->guild_name, "Overdue");
    ck_assert_int_eq(player->body.health, 70);
}
END_TEST

START_TEST(it_waits_for_a_new_level_to_be_saved)
{
    STAGE("@");
    Player *player = stage_enter(NULL);
    growth_gain_experience(world, player, 20);
    ck_assert(!renewal_is_possible(world));
    stage_commit(player);
    ck_assert(renewal_is_possible(world));
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_fight_goes_on_with_its_wounds_and_its_reward);
    tcase_add_test(tests, the_dead_come_back_no_sooner_and_no_later);
    tcase_add_test(tests, another_kind_in_the_same_place_starts_afresh);
    tcase_add_test(tests, a_spent_resource_grows_back_on_time);
    tcase_add_test(tests, loot_keeps_its_owner_and_time_and_comes_out_of_a_new_wall);
    tcase_add_test(tests, a_player_keeps_their_standing_and_wounds);
    tcase_add_test(tests, it_waits_for_a_new_level_to_be_saved);
}
