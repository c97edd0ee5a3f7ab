#include "game/fighting.h"
#include "game/stage.h"
#include "limit.h"

static int blows(void)
{
    return stage_seen(PB__EVENT__KIND__HIT) + stage_seen(PB__EVENT__KIND__CRITICAL_HIT);
}

START_TEST(a_second_blow_waits_for_the_cooldown)
{
    STAGE("@d");
    Player *ada = stage_player((Tile){0, 0});
    Entity *dummy = &stage_npc(0)->body;
    assert_reason(do_skill(ada, "cut", dummy), NONE);
    int32_t health = dummy->health;
    ck_assert_int_lt(health, 1000);

    game_set_time(world, world->now_ms + 799);
    assert_reason(do_skill(ada, "cut", dummy), NOT_READY);
    ck_assert_int_eq(dummy->health, health);
    game_set_time(world, world->now_ms + 1);
    assert_reason(do_skill(ada, "cut", dummy), NONE);
}
END_TEST

/* The commands, the repeating attack and swapping weapons all share the cooldown. */
START_TEST(blows_at_ten_times_the_rate_land_no_faster)
{
    static const struct {
        const char *weapons[2], *skills[2];
        int most;
    } CASES[] = {
        {{"sword", "sword"}, {"cut", "cut"}, 13},
        {{"bow", "bow"}, {"shoot", "shoot"}, 10},
        {{"sword", "bow"}, {"cut", "shoot"}, 13},
    };
    STAGE("@d");
    Player *ada = stage_player((Tile){0, 0});
    Entity *dummy = &stage_npc(0)->body;
    for (int ms = 0; ms < 10000; ms += TICK_MS) {
        for (int i = 0; i < 2; i++) {
            do_equip(ada, CASES[_i].weapons[i]);
            do_skill(ada, CASES[_i].skills[i], dummy);
            do_attack(ada, dummy);
        }
        stage_run(TICK_MS);
    }
    int bites = 100 - ada->body.health;
    ck_assert_int_le(blows() - bites, CASES[_i].most);
    ck_assert_int_ge(blows() - bites, 10);
}
END_TEST

START_TEST(each_refusal_names_its_reason_and_costs_nothing)
{
    STAGE("@d.d.....d..........d", "#e...................", "d....................");
    Player *ada = stage_player((Tile){0, 0});
    Entity *near = &stage_npc(0)->body;
    assert_reason(do_skill(ada, "shoot", near), WRONG_WEAPON);
    assert_reason(do_skill(ada, "bite", near), UNKNOWN_SKILL);
    assert_reason(do_skill(ada, "smite", &stage_npc(1)->body), TOO_FAR);
    assert_reason(do_skill(ada, "smite", &stage_npc(3)->body), NO_TARGET);
    assert_reason(do_skill(ada, "smite", &stage_npc(4)->body), NOT_AN_ENEMY);
    assert_reason(do_skill(ada, "smite", &stage_player((Tile){0, 0})->body), NOT_AN_ENEMY);
    assert_reason(do_equip(ada, "relic"), NOT_OWNED);
    assert_reason(do_equip(ada, "bow"), NONE);
    assert_reason(do_skill(ada, "shoot", &stage_npc(2)->body), TOO_FAR);
    assert_reason(do_skill(ada, "shoot", &stage_npc(5)->body), NO_SIGHT);
    assert_reason(do_respawn(ada), NOT_DEAD);
    ck_assert_int_eq(ada->energy, 20);
    ck_assert_int_eq(near->health, 1000);

    do_equip(ada, "sword");
    assert_reason(do_skill(ada, "smite", near), NONE);
    stage_run(500);
    assert_reason(do_skill(ada, "shove", near), NO_ENERGY);
}
END_TEST

START_TEST(an_attack_walks_until_it_has_a_clear_shot_and_no_further)
{
    STAGE("@#.....d", ".#......", "........");
    Player *ada = stage_player((Tile){0, 0});
    do_equip(ada, "bow");
    do_attack(ada, &stage_npc(0)->body);
    while (!blows())
        stage_run(TICK_MS);
    ck_assert_int_eq(tile_distance(ada->body.tile, (Tile){7, 0}), 7);
}
END_TEST

START_TEST(knockback_stops_at_a_wall)
{
    STAGE("@d..#.");
    do_skill(stage_player((Tile){0, 0}), "shove", &stage_npc(0)->body);
    assert_at(stage_npc(0), 3, 0);
}
END_TEST

START_TEST(experience_is_shared_by_damage)
{
    STAGE("@c.");
    Player *ada = stage_player((Tile){0, 0}), *bo = stage_player((Tile){2, 0});
    Npc *coward = stage_npc(0);
    do_skill(bo, "cut", &coward->body);
    int32_t bos_damage = 100 - coward->body.health;
    fighting_set_target(world, bo, NULL);
    do_attack(ada, &coward->body);
    while (coward->body.health)
        stage_run(TICK_MS);
    ck_assert_int_eq(bo->experience, (bos_damage + 9) / 10);
    ck_assert_int_eq(ada->experience, (100 - bos_damage + 9) / 10);
}
END_TEST

START_TEST(a_level_shows_only_once_its_experience_is_on_disk)
{
    STAGE("r@r");
    Player *ada = stage_player((Tile){1, 0});
    for (size_t i = 0; i < 2; i++) {
        do_attack(ada, &stage_npc(i)->body);
        stage_run(1000);
    }
    ck_assert_int_eq(ada->body.stats.health, 100);
    ck_assert_int_eq(stage_seen(PB__EVENT__KIND__LEVELLED), 0);

    stage_commit(ada);
    stage_run(TICK_MS);
    ck_assert_int_eq(stage_seen(PB__EVENT__KIND__LEVELLED), 1);
    ck_assert_int_eq(ada->body.health, 150);
}
END_TEST

START_TEST(the_dead_can_only_chat_and_respawn_at_their_safe_zone)
{
    STAGE("@o");
    Player *ada = stage_player((Tile){0, 0});
    stage_run(10000);
    ck_assert_int_eq(ada->body.health, 0);
    ck_assert_int_eq(blows(), 1);
    assert_reason(do_step(ada, DIR_RIGHT), DEAD);
    assert_reason(do_attack(ada, &stage_npc(0)->body), DEAD);
    assert_reason(do_say(ada, PB__CHANNEL__NEARBY, "ouch"), NONE);

    assert_reason(do_respawn(ada), NONE);
    ck_assert_int_eq(ada->body.health, 100);
    ck_assert_ptr_eq(ada->destination.zone, world->content->start_zone);
}
END_TEST

START_TEST(energy_returns_always_and_health_only_out_of_combat)
{
    STAGE("@d");
    Player *ada = stage_player((Tile){0, 0});
    do_skill(ada, "smite", &stage_npc(0)->body);
    stage_run(10000);
    ck_assert_int_eq(ada->energy, 20);
    ck_assert_int_eq(ada->body.health, 90);

    stage_npc(0)->body.health = 1;
    stage_run(4000);
    ck_assert_int_lt(ada->body.health, 100);
    stage_run(5000);
    ck_assert_int_eq(ada->body.health, 100);
}
END_TEST

START_TEST(special_skills_cannot_all_land_at_once)
{
    STAGE("@d");
    Player *ada = stage_player((Tile){0, 0});
    Entity *dummy = &stage_npc(0)->body;
    assert_reason(do_skill(ada, "smite", dummy), NONE);
    ada->energy = 20;
    assert_reason(do_skill(ada, "cut", dummy), NONE);
    game_set_time(world, world->now_ms + 399);
    assert_reason(do_skill(ada, "shove", dummy), NOT_READY);
    game_set_time(world, world->now_ms + 1);
    assert_reason(do_skill(ada, "shove", dummy), NONE);
}
END_TEST

START_TEST(swapping_weapons_has_a_limit)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    for (int i = 0; i < limit("Changes to what is worn", 0); i++)
        assert_reason(do_equip(ada, i % 2 ? "sword" : "bow"), NONE);
    assert_reason(do_equip(ada, "bow"), NOT_READY);
    stage_run(limit("Changes to what is worn", 1));
    assert_reason(do_equip(ada, "bow"), NONE);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_second_blow_waits_for_the_cooldown);
    tcase_add_loop_test(tests, blows_at_ten_times_the_rate_land_no_faster, 0, 3);
    tcase_add_test(tests, each_refusal_names_its_reason_and_costs_nothing);
    tcase_add_test(tests, an_attack_walks_until_it_has_a_clear_shot_and_no_further);
    tcase_add_test(tests, knockback_stops_at_a_wall);
    tcase_add_test(tests, experience_is_shared_by_damage);
    tcase_add_test(tests, a_level_shows_only_once_its_experience_is_on_disk);
    tcase_add_test(tests, the_dead_can_only_chat_and_respawn_at_their_safe_zone);
    tcase_add_test(tests, energy_returns_always_and_health_only_out_of_combat);
    tcase_add_test(tests, special_skills_cannot_all_land_at_once);
    tcase_add_test(tests, swapping_weapons_has_a_limit);
}
