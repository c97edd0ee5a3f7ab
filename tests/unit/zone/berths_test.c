#include "content/load.h"
#include "protocol/message.h"
#include "unit.h"
#include "zone/berths.h"

#define VAULT "simulation:vault"

enum { ADA = 1, BEA, CYD };

static const Content *content;
static Berths berths;

static void set_up(void)
{
    Faults faults = {0};
    const char *packs[] = {SOURCE_DIR "/tests/fixtures/arena", SOURCE_DIR "/tests/simulation/pack"};
    content = content_load(&(ContentSources){packs, .pack_count = 2}, &faults);
    faults_free(&faults);
    berths = (Berths){.instances_max = 3};
}

static void tear_down(void)
{
    berths_free(&berths);
    content_release(content);
}

static Berth join_with(const char *zone, uint64_t character, const Pb__Pass *pass)
{
    Arena arena = {0};
    Pb__Join join = PB__JOIN__INIT;
    join.zone = message_text(zone);
    join.character = character;
    if (pass)
        join.pass = message_pack(&pass->base, &arena);
    Berth berth = berths_choose(&berths, content, &join);
    arena_free(&arena);
    return berth;
}

/* The copy that the character gets, in a party with `other` unless that is 0. */
static uint32_t enter(uint64_t character, uint64_t other)
{
    Pb__Pass pass = PB__PASS__INIT;
    pass.zone = VAULT;
    pass.fellows = (uint64_t[]){character, other};
    pass.n_fellows = other ? 2 : 0;
    return join_with(VAULT, character, &pass).copy;
}

static void go_out(uint64_t character)
{
    join_with("simulation:mine", character, NULL);
}

START_TEST(a_party_shares_a_copy_with_nobody_else)
{
    ck_assert_uint_eq(enter(ADA, BEA), 1);
    ck_assert_uint_eq(enter(CYD, 0), 2);
    ck_assert_uint_eq(enter(BEA, ADA), 1);
    ck_assert_uint_eq(enter(CYD, 0), 2);
    /* Its founder has gone out, and left the party. */
    go_out(ADA);
    ck_assert_uint_eq(enter(ADA, 0), 3);
}
END_TEST

START_TEST(a_copy_begun_alone_becomes_the_partys)
{
    ck_assert_uint_eq(enter(ADA, 0), 1);
    ck_assert_uint_eq(enter(BEA, ADA), 1);
    ck_assert_uint_eq(enter(CYD, BEA), 1);
}
END_TEST

START_TEST(a_party_formed_anew_finds_the_member_who_is_still_inside)
{
    ck_assert_uint_eq(enter(ADA, BEA), 1);
    ck_assert_uint_eq(enter(CYD, ADA), 1);
}
END_TEST

START_TEST(one_who_has_left_a_party_cannot_hold_it_to_a_spent_copy)
{
    ck_assert_uint_eq(enter(ADA, BEA), 1);
    ck_assert_uint_eq(enter(CYD, ADA), 1);
    go_out(ADA);
    ck_assert_uint_eq(enter(ADA, BEA), 2);
}
END_TEST

START_TEST(numbers_are_reused_and_bounded)
{
    for (uint32_t character = 1; character <= 3; character++)
        ck_assert_uint_eq(enter(character, 0), character);
    ck_assert_uint_eq(enter(4, 0), 0);
    berths_vacate(&berths, VAULT "/2");
    ck_assert_uint_eq(enter(4, 0), 2);
}
END_TEST

START_TEST(only_a_pass_for_it_or_being_there_leads_into_a_copy)
{
    const ZoneDef *entrance = content_zone(content, "simulation:mine");
    Pb__Pass other = PB__PASS__INIT;
    other.zone = "simulation:other";
    ck_assert_ptr_eq(join_with(VAULT, ADA, NULL).def, entrance);
    ck_assert_ptr_eq(join_with(VAULT, ADA, &other).def, entrance);
    ck_assert_uint_eq(join_with(VAULT "/2", ADA, NULL).copy, 2);
    ck_assert_uint_eq(enter(BEA, 0), 1);
    ck_assert_uint_eq(enter(CYD, 0), 3);
}
END_TEST

START_TEST(a_party_finds_a_member_whom_an_earlier_placer_let_in)
{
    berths_recall(&berths, VAULT "/2", ADA);
    berths_occupy(&berths, VAULT "/2");
    ck_assert_uint_eq(enter(CYD, 0), 1);
    ck_assert_uint_eq(enter(BEA, ADA), 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_party_shares_a_copy_with_nobody_else);
    tcase_add_test(tests, a_copy_begun_alone_becomes_the_partys);
    tcase_add_test(tests, a_party_formed_anew_finds_the_member_who_is_still_inside);
    tcase_add_test(tests, one_who_has_left_a_party_cannot_hold_it_to_a_spent_copy);
    tcase_add_test(tests, numbers_are_reused_and_bounded);
    tcase_add_test(tests, only_a_pass_for_it_or_being_there_leads_into_a_copy);
    tcase_add_test(tests, a_party_finds_a_member_whom_an_earlier_placer_let_in);
}
