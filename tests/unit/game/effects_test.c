#include "game/ai.h"
#include "game/effects.h"
#include "game/fighting.h"
#include "game/stage.h"

static Player *promoted(Tile tile)
{
    Player *player = stage_player(tile);
    stage_promote(player);
    return player;
}

static void give(Entity *entity, const char *effect)
{
    effects_give(world, entity, stage_effect(effect), entity);
}

/* Without the blows that would follow. */
static void use_once(Player *player, const char *skill, const Entity *target)
{
    assert_reason(do_skill(player, skill, target), NONE);
    fighting_set_target(world, player, NULL);
}

START_TEST(a_skill_is_learned_with_its_level)
{
    STAGE("@d");
    Player *ada = stage_player((Tile){0, 0});
    assert_reason(do_skill(ada, "whirl", &ada->body), UNKNOWN_SKILL);
    stage_promote(ada);
    assert_reason(do_skill(ada, "whirl", &ada->body), NONE);
}
END_TEST

START_TEST(poison_pulses_for_its_time_which_logging_out_only_suspends)
{
    STAGE("@v#.");
    Player *ada = stage_player((Tile){0, 0});
    while (!ada->body.effects.count)
        stage_run(TICK_MS);
    stage_run(2500);
    ck_assert_int_eq(ada->body.health, 100 - 1 - 2 * 3);
    Pb__SavedCharacter *saved = stage_save_and_exit(ada);
    stage_run(60000);
    saved->x = 3;
    ada = stage_enter(saved);
    stage_run(3000);
    ck_assert_int_eq(ada->body.health, 100 - 1 - 5 * 3);
    ck_assert_uint_eq(ada->body.effects.count, 0);
}
END_TEST

START_TEST(pulses_that_a_pause_has_missed_do_not_come_in_a_rush)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    give(&ada->body, "poison");
    game_set_time(world, world->now_ms + 3000);
    stage_run(500);
    ck_assert_int_eq(ada->body.health, 100 - 3);
}
END_TEST

START_TEST(poison_given_again_and_again_still_pulses_and_a_potion_cures_it)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    for (int i = 0; i < 21; i++) {
        give(&ada->body, "poison");
        stage_run(100);
    }
    ck_assert_int_eq(ada->body.health, 94);
    stage_give(ada, "potion", 1);
    assert_reason(do_use(ada, in_bag("potion", 1)), NONE);
    ck_assert_uint_eq(ada->body.effects.count, 0);
}
END_TEST

START_TEST(a_kill_by_poison_is_the_poisoners_if_they_are_still_there)
{
    STAGE("@p");
    Player *ada = promoted((Tile){0, 0});
    Entity *packrat = &stage_npc(0)->body;
    use_once(ada, "taint", packrat);
    packrat->health = 3;
    if (_i) {
        stage_run(900);
        give(packrat, "stun"); /* or it would give up, and be cured */
        game_exit(world, ada);
    }
    stage_run(1100);
    ck_assert_int_eq(packrat->health, 0);
    ck_assert_uint_eq(packrat->effects.count, 0);
    ck_assert_uint_eq(stage_drop("gold")->earner, _i ? 0 : 1);
}
END_TEST

START_TEST(a_slow_halves_the_pace_of_players_and_monsters)
{
    STAGE("@..............w");
    Player *ada = stage_player((Tile){0, 0});
    give(&ada->body, "slow");
    do_walk_to(ada, (Tile){5, 0});
    stage_run(1200);
    assert_at(ada, 3, 0);

    Npc *wolf = stage_npc(0);
    do_step(ada, DIR_LEFT);
    world_jump(world, &ada->body, (Tile){9, 0});
    while (wolf->body.tile.x == 15)
        stage_run(TICK_MS);
    give(&wolf->body, "slow");
    stage_run(1000);
    assert_at(wolf, 11, 0);
}
END_TEST

START_TEST(a_stunned_player_can_only_talk_and_a_stunned_monster_does_nothing)
{
    STAGE("@.d");
    Player *ada = promoted((Tile){1, 0});
    Entity *dummy = &stage_npc(0)->body;
    use_once(ada, "daze", dummy);
    stage_run(2000);
    ck_assert_int_eq(ada->body.health, 150);
    stage_run(200);
    ck_assert_int_eq(ada->body.health, 149);

    do_attack(ada, dummy);
    give(&ada->body, "stun");
    int32_t health = dummy->health;
    assert_reason(do_step(ada, DIR_LEFT), STUNNED);
    assert_reason(do_skill(ada, "cut", dummy), STUNNED);
    assert_reason(do_say(ada, PB__CHANNEL__NEARBY, "ow"), NONE);
    stage_run(2000);
    ck_assert_int_eq(dummy->health, health);
    stage_run(TICK_MS);
    ck_assert_int_lt(dummy->health, health);
}
END_TEST

START_TEST(buffs_add_damage_and_armour_turns_it)
{
    STAGE("@vy");
    Player *ada = stage_player((Tile){0, 0});
    Entity *viper = &stage_npc(0)->body;
    give(&ada->body, "might");
    use_once(ada, "cut", viper);
    stage_run(TICK_MS);
    ck_assert_int_eq(1000 - viper->health, stage_seen(PB__EVENT__KIND__CRITICAL_HIT) ? 15 : 10);

    Player *bo = stage_player((Tile){2, 0});
    stage_give(bo, "mail", 1);
    do_equip(bo, "mail");
    while (!effects_stun(&bo->body))
        stage_run(TICK_MS);
    ck_assert_int_eq(bo->body.health, 95);
}
END_TEST

START_TEST(an_area_skill_spares_what_is_too_far_hidden_or_harmless)
{
    STAGE("d#@d.d", "..e...", "..d...");
    Player *ada = promoted((Tile){2, 0}), *bo = stage_player((Tile){2, 0});
    use_once(ada, "whirl", &ada->body);
    static const bool IS_HIT[] = {false, true, false, false, true};
    for (size_t i = 0; i < COUNT_OF(IS_HIT); i++) {
        const Entity *body = &stage_npc(i)->body;
        ck_assert_int_eq(body->health < body->stats.health, IS_HIT[i]);
        ck_assert_uint_eq(body->effects.count, IS_HIT[i]);
    }
    ck_assert_int_eq(bo->body.health, 100);
}
END_TEST

START_TEST(a_monsters_area_skill_catches_those_beside_its_target)
{
    STAGE("y@..");
    Player *players[3];
    for (int32_t i = 0; i < 3; i++)
        players[i] = stage_player((Tile){i + 1, 0});
    stage_run(1000);
    ck_assert(effects_stun(&players[0]->body) && effects_stun(&players[1]->body));
    ck_assert_int_eq(players[2]->body.health, 100);
}
END_TEST

START_TEST(healing_reaches_an_ally_or_oneself_and_never_past_full_health)
{
    STAGE("@.....d.");
    Player *ada = promoted((Tile){0, 0}), *bo = stage_player((Tile){6, 0});
    bo->body.health = 85;
    ada->body.health = 50;
    do_move(ada, goods(POCKET_WORN, 1, "sword", 1), POCKET_BAG, ANY_SLOT);
    assert_reason(do_skill(ada, "mend", &stage_npc(0)->body), NOT_AN_ALLY);
    assert_reason(do_skill(ada, "mend", &bo->body), TOO_FAR);
    do_step(bo, DIR_LEFT);
    assert_reason(do_skill(ada, "mend", &bo->body), NONE);
    ck_assert_int_eq(bo->body.health, 100);
    game_set_time(world, world->now_ms + 1000);
    assert_reason(do_skill(ada, "mend", &(Entity){0}), NONE);
    ck_assert_int_eq(ada->body.health, 70);
}
END_TEST

START_TEST(regeneration_spreads_to_allies_and_works_in_combat)
{
    STAGE("@....");
    Player *ada = promoted((Tile){0, 0});
    Player *near = stage_player((Tile){3, 0}), *far = stage_player((Tile){4, 0});
    near->body.health = 10;
    near->combat_ends_ms = NEVER;
    use_once(ada, "rally", &ada->body);
    ck_assert(ada->body.effects.count && !far->body.effects.count);
    stage_run(10000);
    ck_assert_int_eq(near->body.health, 25);
}
END_TEST

START_TEST(no_effect_hurts_while_saving_has_stopped)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    give(&ada->body, "poison");
    game_set_paused(world, true);
    stage_run(6000);
    ck_assert_int_eq(ada->body.health, 100);
}
END_TEST

START_TEST(no_run_of_stuns_keeps_a_monster_from_answering)
{
    STAGE("@d");
    Player *ada = promoted((Tile){0, 0});
    Entity *dummy = &stage_npc(0)->body;
    int stunned_ms = 0;
    for (int ms = 0; ms < 10000; ms += TICK_MS) {
        do_skill(ada, "daze", dummy);
        stage_run(TICK_MS);
        stunned_ms += effects_stun(dummy) ? TICK_MS : 0;
    }
    ck_assert_int_eq(stunned_ms, 4000); /* two stuns */
}
END_TEST

START_TEST(a_stun_that_comes_without_a_blow_ends_work_too)
{
    STAGE("@.f");
    Player *ada = stage_player((Tile){0, 0}), *bo = stage_player((Tile){1, 0});
    stage_give(ada, "ore", 2);
    do_craft(ada, "ingot", 1);
    stage_run(TICK_MS);
    EffectDef blink = *stage_effect("stun");
    blink.duration_ms = 200;
    effects_give(world, &ada->body, &blink, &bo->body);
    stage_run(2000);
    assert_reason(stage_last_refusal(), STUNNED);
    assert_has(ada, "ore", 2);
}
END_TEST

START_TEST(one_who_is_cured_and_affected_at_once_is_still_tended_once)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    for (int i = 0; i < 10; i++) {
        effects_cure_all(world, &ada->body);
        give(&ada->body, "might");
        stage_run(TICK_MS);
    }
    ck_assert_uint_eq(world->affected.count, 1);
}
END_TEST

START_TEST(a_monster_that_is_healed_is_worth_no_more_experience)
{
    STAGE("@r.");
    Player *ada = stage_player((Tile){0, 0}), *bo = stage_player((Tile){2, 0});
    Npc *rat = stage_npc(0);
    ai_suffer(world, rat, ada, rat->def->health); /* as if it had been healed since */
    use_once(bo, "cut", &rat->body);
    ck_assert_int_eq(ada->experience, 5);
    ck_assert_int_eq(bo->experience, 5);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_skill_is_learned_with_its_level);
    tcase_add_test(tests, poison_pulses_for_its_time_which_logging_out_only_suspends);
    tcase_add_test(tests, pulses_that_a_pause_has_missed_do_not_come_in_a_rush);
    tcase_add_test(tests, poison_given_again_and_again_still_pulses_and_a_potion_cures_it);
    tcase_add_loop_test(tests, a_kill_by_poison_is_the_poisoners_if_they_are_still_there, 0, 2);
    tcase_add_test(tests, a_slow_halves_the_pace_of_players_and_monsters);
    tcase_add_test(tests, a_stunned_player_can_only_talk_and_a_stunned_monster_does_nothing);
    tcase_add_test(tests, buffs_add_damage_and_armour_turns_it);
    tcase_add_test(tests, an_area_skill_spares_what_is_too_far_hidden_or_harmless);
    tcase_add_test(tests, a_monsters_area_skill_catches_those_beside_its_target);
    tcase_add_test(tests, healing_reaches_an_ally_or_oneself_and_never_past_full_health);
    tcase_add_test(tests, regeneration_spreads_to_allies_and_works_in_combat);
    tcase_add_test(tests, no_effect_hurts_while_saving_has_stopped);
    tcase_add_test(tests, no_run_of_stuns_keeps_a_monster_from_answering);
    tcase_add_test(tests, a_stun_that_comes_without_a_blow_ends_work_too);
    tcase_add_test(tests, one_who_is_cured_and_affected_at_once_is_still_tended_once);
    tcase_add_test(tests, a_monster_that_is_healed_is_worth_no_more_experience);
}
