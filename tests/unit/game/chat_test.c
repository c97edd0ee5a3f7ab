#include <string.h>

#include "game/chat.h"
#include "game/stage.h"
#include "limit.h"

START_TEST(any_script_and_emoji_pass_with_stray_spaces_trimmed)
{
    STAGE("@");
    assert_reason(do_say(stage_player((Tile){0, 0}), PB__CHANNEL__NEARBY,
                         "  你好 مرحبا 👩‍👧 <b>\u3000"),
                  NONE);
    stage_run(TICK_MS);
    ck_assert_str_eq(stage_last_line(), "你好 مرحبا 👩‍👧 <b>");
}
END_TEST

START_TEST(blank_broken_and_multiline_text_is_refused)
{
    static const char *const TEXTS[] = {"",     "   ",          "a\nb",    "\x1b[2J",
                                        "\xc3", "\xed\xa0\x80", "a\u2028b"};
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        assert_reason(do_say(ada, PB__CHANNEL__NEARBY, TEXTS[i]), BAD_TEXT);
    assert_reason(do_say(ada, PB__CHANNEL__NPC, "I am the elder"), UNKNOWN_COMMAND);
}
END_TEST

START_TEST(length_is_counted_in_characters)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    char text[(CHAT_CHARACTERS_MAX + 1) * 2 + 1] = "";
    char *end = text;
    for (int i = 0; i < limit("A line of chat", 0); i++)
        end = stpcpy(end, "é");
    assert_reason(do_say(ada, PB__CHANNEL__NEARBY, text), NONE);
    stpcpy(end, "é");
    assert_reason(do_say(ada, PB__CHANNEL__NEARBY, text), TEXT_TOO_LONG);
}
END_TEST

START_TEST(a_burst_of_lines_passes_and_then_one_a_second)
{
    STAGE("@");
    Player *ada = stage_player((Tile){0, 0});
    for (int i = 0; i < 7; i++)
        assert_reason(do_say(ada, PB__CHANNEL__NEARBY, "hi"), NONE);
    stage_run(950);
    assert_reason(do_say(ada, PB__CHANNEL__WHISPER, "hi"), CHAT_TOO_FAST);
    stage_run(50);
    assert_reason(do_say(ada, PB__CHANNEL__NEARBY, "hi"), NONE);
}
END_TEST

START_TEST(a_player_walks_up_to_an_npc_and_hears_its_lines_in_turn)
{
    STAGE("@....~e", "d....~~");
    Player *ada = stage_player((Tile){0, 0});
    assert_reason(do_interact(ada, &stage_npc(1)->body), NOTHING_TO_SAY);
    static const char *const LINES[] = {"Welcome.", "Farewell.", "Welcome."};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        assert_reason(do_interact(ada, &stage_npc(0)->body), NONE);
        stage_run(1000);
        ck_assert_str_eq(stage_last_line(), LINES[i]);
    }
    assert_at(ada, 4, 0);
}
END_TEST

START_TEST(an_npc_beyond_reach_cannot_be_talked_to)
{
    STAGE("@.~~~e");
    do_interact(stage_player((Tile){0, 0}), &stage_npc(0)->body);
    stage_run(1000);
    assert_reason(stage_last_refusal(), NO_PATH);
    ck_assert_str_eq(stage_last_line(), "");
}
END_TEST

void add_tests(TCase *tests)
{
    stage_add_fixture(tests);
    tcase_add_test(tests, any_script_and_emoji_pass_with_stray_spaces_trimmed);
    tcase_add_test(tests, blank_broken_and_multiline_text_is_refused);
    tcase_add_test(tests, length_is_counted_in_characters);
    tcase_add_test(tests, a_burst_of_lines_passes_and_then_one_a_second);
    tcase_add_test(tests, a_player_walks_up_to_an_npc_and_hears_its_lines_in_turn);
    tcase_add_test(tests, an_npc_beyond_reach_cannot_be_talked_to);
}
