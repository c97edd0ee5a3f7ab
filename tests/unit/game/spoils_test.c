#include "game/combat.h"
#include "game/spoils.h"
#include "game/stage.h"
#include "limit.h"

enum { EXPERIENCE = 1000, BAND = 7, RIVALS = 8 };

static NpcDef def;
static Npc *monster;

/* A packrat, with its 15 health, 7 gold and one item, but more experience. */
static void set_stage(void)
{
    STAGE("@pp.................", "....................");
    monster = stage_npc(0);
    def = *monster->def;
    def.experience = EXPERIENCE;
    monster->def = &def;
}

static void wound(Entity *victim, Entity *attacker, int32_t damage)
{
    combat_afflict(world, victim, &(EffectDef){.damage = damage}, attacker);
}

static Player *enter(uint64_t party, int32_t x, int32_t damage)
{
    Player *player = stage_player((Tile){x, 1});
    player->party.id = party;
    if (damage)
        array_push(&monster->grudges, (Grudge){entity_ref(&player->body), .damage = damage});
    return player;
}

static int32_t reserved_for(const Player *player, const char *item)
{
    int32_t count = 0;
    for (EntityId id = 1; id < world->entities.count; id++) {
        const Drop *drop = as_drop(world_entity(world, id));
        if (drop && drop->amount.item == stage_item(item) && drop->earner == player->character)
            count += drop->amount.count;
    }
    return count;
}

START_TEST(a_party_shares_with_those_in_view_even_if_they_only_healed_or_fell)
{
    set_stage();
    Player *ada = enter(BAND, 0, 8), *bo = enter(BAND, 0, 7);
    Player *healer = enter(BAND, 1 + VIEW_X, 0), *fallen = enter(BAND, 0, 0);
    Player *far = enter(BAND, 2 + VIEW_X, 0), *stranger = enter(0, 0, 0);
    Player *rival = enter(RIVALS, 0, 0);
    fallen->body.health = 0;
    spoils_share(world, monster);

    /* Four share 175%, and the two who fought would each have earned more alone. */
    ck_assert_int_eq(healer->experience, 438);
    ck_assert_int_eq(fallen->experience, 438);
    ck_assert_int_eq(ada->experience, 534);
    ck_assert_int_eq(bo->experience, 467);
    ck_assert_int_eq(far->experience + stranger->experience + rival->experience, 0);
}
END_TEST

/* Of a fight that began this long ago. */
static bool shares_next_kill(const Player *player, int64_t fought_ms)
{
    int32_t before = player->experience;
    monster->grudges.items[0].began_ms = world->now_ms - fought_ms;
    spoils_share(world, monster);
    return player->experience > before;
}

/* The detail of the only NO_SHARE that the player has been told, or -1 if there is none. */
static int64_t no_share_told(const Player *player)
{
    int64_t detail = -1;
    for (size_t i = 0; i < world->events.count; i++) {
        Event event = world->events.items[i];
        if (event.kind == EVENT_REFUSED && event.subject == &player->body) {
            ck_assert(event.refusal->reason == REASON(NO_SHARE) && detail == -1);
            detail = event.refusal->detail;
        }
    }
    return detail;
}

START_TEST(one_who_goes_on_standing_by_gets_nothing_and_is_told_why)
{
    set_stage();
    Player *ada = enter(BAND, 0, 15), *idler = enter(BAND, 0, 0);
    int64_t grace_ms = limit("A share in kills for standing by", 0);
    world->now_ms += 10 * grace_ms;
    ck_assert(shares_next_kill(idler, 0));
    world->now_ms += grace_ms;
    ck_assert(shares_next_kill(idler, 1));
    ck_assert_int_eq(no_share_told(idler), -1);

    int32_t loot = reserved_for(idler, "gold") + reserved_for(idler, "pebble");
    ck_assert(!shares_next_kill(idler, 0));
    ck_assert(!shares_next_kill(idler, 0));
    ck_assert_int_eq(reserved_for(idler, "gold") + reserved_for(idler, "pebble"), loot);
    ck_assert_int_eq(no_share_told(idler), 0);
    ck_assert_int_eq(no_share_told(ada), -1);
}
END_TEST

START_TEST(a_blow_a_wound_or_help_that_was_needed_ends_standing_by)
{
    set_stage();
    Player *ada = enter(BAND, 0, 15), *idler = enter(BAND, 0, 0);
    const SkillDef *mend = stage_skill("mend");
    spoils_share(world, monster);
    world->now_ms += limit("A share in kills for standing by", 0);
    combat_use(world, &idler->body, mend, (Range){0}, &idler->body);
    combat_use(world, &idler->body, mend, (Range){0}, &ada->body);
    ck_assert(!shares_next_kill(idler, 0));

    ada->body.health--;
    if (_i == 0)
        combat_use(world, &idler->body, mend, (Range){0}, &ada->body);
    else if (_i == 1)
        combat_strike(world, &monster->body, stage_skill("bite"), (Range){1, 1}, &idler->body);
    else
        combat_strike(world, &idler->body, stage_skill("cut"), (Range){1, 1}, &stage_npc(1)->body);
    ck_assert(shares_next_kill(idler, 0));
}
END_TEST

START_TEST(one_far_below_the_best_gets_only_what_their_blows_earned)
{
    set_stage();
    Player *best = enter(BAND, 0, 12), *peer = enter(BAND, 0, 0), *novice = enter(BAND, 0, 3);
    Player *carried = enter(BAND, 0, 0);
    best->level = 7;
    peer->level = 2;
    spoils_share(world, monster);
    ck_assert_int_eq(novice->experience, 200);
    ck_assert_int_eq(peer->experience, 625);
    ck_assert_int_eq(best->experience, 800);
    ck_assert(!carried->experience && no_share_told(carried) == 2 && no_share_told(novice) == -1);
}
END_TEST

START_TEST(a_party_counts_as_one_against_a_stranger)
{
    set_stage();
    Player *stranger = enter(0, 0, 6), *ada = enter(BAND, 0, 5), *bo = enter(BAND, 0, 4);
    spoils_share(world, monster);
    ck_assert_int_eq(stranger->experience, 400);
    ck_assert_int_eq(ada->experience, 375);
    ck_assert_int_eq(bo->experience, 375);
    ck_assert_int_eq(reserved_for(stranger, "gold") + reserved_for(stranger, "pebble"), 0);
    ck_assert_int_eq(reserved_for(ada, "gold") + reserved_for(bo, "gold"), 7);
    ck_assert_int_eq(abs(reserved_for(ada, "gold") - reserved_for(bo, "gold")), 1);
}
END_TEST

START_TEST(items_fall_to_each_sharer_in_turn)
{
    set_stage();
    Player *party[] = {enter(BAND, 0, 15), enter(BAND, 0, 0), enter(BAND, 0, 0)};
    for (int32_t round = 1; round <= 2; round++) {
        for (size_t i = 0; i < COUNT_OF(party); i++)
            spoils_share(world, monster);
        for (size_t i = 0; i < COUNT_OF(party); i++)
            ck_assert_int_eq(reserved_for(party[i], "pebble"), 10L * round);
    }
}
END_TEST

START_TEST(coming_in_anew_does_not_jump_the_queue)
{
    set_stage();
    Player *ada = enter(BAND, 0, 15), *bo = enter(BAND, 0, 0);
    spoils_share(world, monster);
    spoils_share(world, monster);
    bo = stage_enter(stage_save_and_exit(bo));
    bo->party.id = BAND;
    spoils_share(world, monster);
    ck_assert_int_eq(reserved_for(ada, "pebble"), 20);
}
END_TEST

START_TEST(the_blows_of_one_who_has_fallen_still_count_for_the_party)
{
    set_stage();
    Player *ada = enter(BAND, 0, 0), *bo = enter(BAND, 0, 0), *stranger = enter(0, 0, 0);
    wound(&monster->body, &ada->body, 9);
    wound(&monster->body, &bo->body, 1);
    wound(&ada->body, NULL, ada->body.health);
    wound(&monster->body, &stranger->body, 5);
    ck_assert_int_eq(stranger->experience, 334);
    ck_assert_int_eq(ada->experience, 417);
    ck_assert_int_eq(bo->experience, 417);
    ck_assert_int_eq(reserved_for(stranger, "pebble"), 0);
}
END_TEST

START_TEST(a_party_that_has_gone_takes_no_loot)
{
    set_stage();
    Player *ada = enter(BAND, 0, 0), *stranger = enter(0, 0, 0);
    wound(&monster->body, &ada->body, 10);
    game_exit(world, ada);
    wound(&monster->body, &stranger->body, 5);
    ck_assert_int_eq(reserved_for(stranger, "pebble"), 10);
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, a_party_shares_with_those_in_view_even_if_they_only_healed_or_fell);
    tcase_add_test(tests, one_who_goes_on_standing_by_gets_nothing_and_is_told_why);
    tcase_add_loop_test(tests, a_blow_a_wound_or_help_that_was_needed_ends_standing_by, 0, 3);
    tcase_add_test(tests, one_far_below_the_best_gets_only_what_their_blows_earned);
    tcase_add_test(tests, a_party_counts_as_one_against_a_stranger);
    tcase_add_test(tests, items_fall_to_each_sharer_in_turn);
    tcase_add_test(tests, coming_in_anew_does_not_jump_the_queue);
    tcase_add_test(tests, the_blows_of_one_who_has_fallen_still_count_for_the_party);
    tcase_add_test(tests, a_party_that_has_gone_takes_no_loot);
}
