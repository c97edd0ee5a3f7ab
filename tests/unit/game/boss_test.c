#include "game/combat.h"
#include "game/stage.h"
#include "limit.h"

static void hit(Player *player, Npc *npc, int32_t damage)
{
    combat_afflict(world, &npc->body, &(EffectDef){.damage = damage}, &player->body);
}

/* NULL if there are not so many. */
static Npc *helper(size_t index)
{
    for (EntityId id = 1; id < world->entities.count; id++) {
        Npc *npc = as_npc(world->entities.items[id]);
        if (npc && npc->is_summoned && index-- == 0)
            return npc;
    }
    return NULL;
}

static Player *stage_throne_room(void)
{
    STAGE(".....", "..k@.", ".....");
    return stage_enter(NULL);
}

static const SkillDef *next_marked(const Npc *npc)
{
    while (npc->state == NPC_WINDING_UP)
        stage_run(TICK_MS);
    while (npc->state != NPC_WINDING_UP)
        stage_run(TICK_MS);
    return npc->bout->marks.skill;
}

START_TEST(each_phase_brings_its_line_its_helpers_and_its_skills_in_turn)
{
    Player *ada = stage_throne_room();
    Npc *king = stage_npc(0);
    hit(ada, king, 25);
    ck_assert_ptr_eq(next_marked(king), stage_skill("slam"));
    ck_assert_str_eq(stage_last_line(), "Kneel.");
    ck_assert_ptr_null(helper(0));

    hit(ada, king, 1);
    ck_assert_uint_eq(helper(1)->body.target.id, ada->body.id);
    ck_assert_ptr_null(helper(2));
    ck_assert_ptr_eq(next_marked(king), stage_skill("wail"));
    ck_assert_ptr_eq(next_marked(king), stage_skill("fan"));
    ck_assert_ptr_eq(next_marked(king), stage_skill("wail"));
    ck_assert_str_eq(stage_last_line(), "Guards!");
}
END_TEST

START_TEST(one_great_blow_skips_no_phase_and_healing_repeats_none)
{
    Player *ada = stage_throne_room();
    Npc *king = stage_npc(0);
    hit(ada, king, 70);
    combat_heal(world, &king->body, 70);
    hit(ada, king, 70);
    stage_run(TICK_MS);
    ck_assert_int_eq(SEEN(PHASED), 2);
    ck_assert_ptr_nonnull(helper(2));
    ck_assert_ptr_null(helper(3));

    while (king->skill_ready_ms < world->now_ms)
        stage_run(TICK_MS);
    ck_assert_int_eq(king->skill_ready_ms - world->now_ms, 500 - TICK_MS);
}
END_TEST

START_TEST(a_helper_gives_nothing_and_does_not_come_back)
{
    Player *ada = stage_throne_room();
    hit(ada, stage_npc(0), 30);
    hit(ada, helper(0), 1000);
    stage_run(6000);
    ck_assert_int_eq(ada->experience, 0);
    ck_assert_ptr_null(stage_drop("pebble"));
    ck_assert_ptr_null(helper(1));
}
END_TEST

START_TEST(helpers_go_with_their_boss_even_in_the_midst_of_one_blow)
{
    Player *ada = stage_throne_room();
    Npc *king = stage_npc(0);
    stage_promote(ada);
    hit(ada, king, 99);
    stage_run(1000);
    SkillDef blast = {.range = 9, .radius = 6, .power_percent = 100};
    combat_use(world, &ada->body, &blast, (Range){1, 1}, &helper(0)->body);
    stage_run(3000);
    ck_assert_ptr_null(helper(0));
    ck_assert_str_eq(stage_last_line(), "Oh.");
}
END_TEST

START_TEST(a_boss_that_gives_up_is_as_it_was_before_the_fight)
{
    Player *ada = stage_throne_room(), *bo = stage_player((Tile){1, 1});
    Npc *king = stage_npc(0);
    hit(ada, king, 1);
    hit(bo, king, 1);
    hit(bo, king, 120);
    next_marked(king);
    game_exit(world, ada);
    game_exit(world, bo);
    stage_run(5000);
    ck_assert_int_eq(king->state, NPC_IDLE);
    ck_assert_int_eq(king->body.health, 100);
    ck_assert_int_eq(king->body.stats.health, 100);
    ck_assert_ptr_null(helper(0));

    hit(stage_enter(NULL), king, 1);
    ck_assert_ptr_eq(next_marked(king), stage_skill("slam"));
}
END_TEST

START_TEST(a_boss_grows_with_each_foe_keeps_its_share_of_health_and_never_shrinks)
{
    Player *ada = stage_throne_room();
    Npc *king = stage_npc(0);
    hit(ada, king, 10);
    hit(stage_enter(NULL), king, 10);
    ck_assert_int_eq(king->body.stats.health, 150);
    ck_assert_int_eq(king->body.health, 120);

    int32_t most = (int32_t)limit("Players who add to a boss's health", 0);
    for (int32_t foes = 2; foes <= most; foes++)
        hit(stage_enter(NULL), king, 1);
    ck_assert_int_eq(king->body.stats.health, 50 + 50 * most);
    for (size_t i = 1; i < king->grudges.count; i++)
        game_exit(world, as_player(world_follow(world, king->grudges.items[i].player)));
    hit(ada, king, 1);
    ck_assert_int_eq(king->body.stats.health, 50 + 50 * most);
}
END_TEST

START_TEST(a_late_blow_that_makes_a_boss_grow_costs_the_others_only_its_own_share)
{
    Player *ada = stage_throne_room(), *bo = stage_enter(NULL);
    Npc *king = stage_npc(0);
    NpcDef def = *king->def;
    def.experience = 100;
    king->def = &def;
    hit(ada, king, 88);
    hit(bo, king, 2);
    hit(ada, king, 1000);
    ck_assert_int_eq(ada->experience, 98);
    ck_assert_int_eq(bo->experience, 2);
}
END_TEST

START_TEST(a_boss_is_neither_stunned_nor_pushed)
{
    Player *ada = stage_throne_room();
    Npc *king = stage_npc(0);
    stage_promote(ada);
    hit(ada, king, 1);
    next_marked(king);
    assert_reason(do_skill(ada, "daze", &king->body), NONE);
    stage_run(500);
    assert_reason(do_skill(ada, "shove", &king->body), NONE);
    stage_run(700);
    assert_at(king, 2, 1);
    ck_assert_int_eq(SEEN(AFFECTED), 0);
    ck_assert_int_eq(SEEN(LANDED), 1);
}
END_TEST

START_TEST(a_boss_turns_on_one_who_shoots_from_behind_a_friend)
{
    STAGE("k@.....");
    Player *ada = stage_enter(NULL), *bo = stage_player((Tile){6, 0});
    Npc *king = stage_npc(0);
    hit(ada, king, 1);
    hit(bo, king, 1);
    for (int ms = 0; ms < 30000 && bo->body.health == 100; ms += TICK_MS) {
        ada->body.health = 100;
        stage_run(TICK_MS);
    }
    ck_assert_int_lt(bo->body.health, 100);
}
END_TEST

START_TEST(a_boss_cannot_be_shot_from_where_it_cannot_walk)
{
    STAGE("k@~.");
    Player *ada = stage_enter(NULL), *bo = stage_player((Tile){3, 0});
    hit(ada, stage_npc(0), 1);
    do_equip(bo, "bow");
    next_marked(stage_npc(0));
    assert_reason(do_skill(bo, "shoot", &stage_npc(0)->body), EVADED);
}
END_TEST

START_TEST(a_reload_keeps_the_phase_the_health_and_the_helpers)
{
    Player *ada = stage_throne_room();
    hit(ada, stage_npc(0), 10);
    hit(stage_enter(NULL), stage_npc(0), 20);
    hit(ada, helper(0), 4);
    stage_run(TICK_MS);
    RESTAGE(".....", "..k@.", ".....");

    Npc *king = stage_npc(0);
    ck_assert_int_eq(king->body.health, 105);
    ck_assert_int_eq(king->body.stats.health, 150);
    ck_assert_int_eq(helper(0)->body.health + helper(1)->body.health, 26);
    ck_assert_ptr_eq(next_marked(king), stage_skill("wail"));
    hit(as_player(world_follow(world, king->body.target)), king, 1000);
    stage_run(TICK_MS);
    ck_assert_ptr_null(helper(0));
}
END_TEST

START_TEST(a_reload_just_after_its_target_has_fallen_keeps_the_fight_and_the_partys_part)
{
    Player *ada = stage_throne_room(), *bo = stage_enter(NULL);
    ada->party.id = bo->party.id = 7;
    hit(ada, stage_npc(0), 8);
    hit(bo, stage_npc(0), 2);
    next_marked(stage_npc(0));
    combat_afflict(world, &ada->body, &(EffectDef){.damage = 1000}, NULL);
    stage_run(TICK_MS);
    RESTAGE(".....", "..k@.", ".....");

    Npc *king = stage_npc(0);
    ck_assert_int_eq(king->body.health, 135);
    ck_assert_int_eq(king->body.stats.health, 150);
    NpcDef def = *king->def;
    def.experience = 80;
    king->def = &def;
    bo = as_player(world_follow(world, king->body.target));
    hit(bo, king, 1000);
    const Player *fallen = as_player(world_entity(world, bo->body.id - 1));
    ck_assert_int_eq(fallen->experience, 50);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, each_phase_brings_its_line_its_helpers_and_its_skills_in_turn);
    tcase_add_test(tests, one_great_blow_skips_no_phase_and_healing_repeats_none);
    tcase_add_test(tests, a_helper_gives_nothing_and_does_not_come_back);
    tcase_add_test(tests, helpers_go_with_their_boss_even_in_the_midst_of_one_blow);
    tcase_add_test(tests, a_boss_that_gives_up_is_as_it_was_before_the_fight);
    tcase_add_test(tests, a_boss_grows_with_each_foe_keeps_its_share_of_health_and_never_shrinks);
    tcase_add_test(tests, a_late_blow_that_makes_a_boss_grow_costs_the_others_only_its_own_share);
    tcase_add_test(tests, a_boss_is_neither_stunned_nor_pushed);
    tcase_add_test(tests, a_boss_turns_on_one_who_shoots_from_behind_a_friend);
    tcase_add_test(tests, a_boss_cannot_be_shot_from_where_it_cannot_walk);
    tcase_add_test(tests, a_reload_keeps_the_phase_the_health_and_the_helpers);
    tcase_add_test(tests,
                   a_reload_just_after_its_target_has_fallen_keeps_the_fight_and_the_partys_part);
}
