#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "limit.h"
#include "protocol/bounds.h"
#include "social/excerpt.h"
#include "unit.h"

#define CHANNEL(NAME) PB__CHANNEL__##NAME

enum { RUDE = 1, WITNESS, OTHER, MINUTE_MS = 60000 };

static Transcript *transcript;
static uint64_t last_id;
static int64_t now_ms;

static void set_up(void)
{
    transcript = transcript_create();
    last_id = 0;
    now_ms = 0;
}

static void tear_down(void)
{
    transcript_destroy(transcript);
}

static uint64_t record(Remark remark)
{
    remark.id = ++last_id;
    remark.zone = remark.zone ? remark.zone : "yard";
    remark.from = remark.to = "";
    transcript_record(transcript, &remark, now_ms);
    return remark.id;
}

static uint64_t say(int64_t speaker, Pb__Channel channel, const char *text)
{
    return record((Remark){.speaker = speaker, .channel = channel, .text = text});
}

static uint64_t whisper(int64_t speaker, int64_t hearer, const char *text)
{
    return record(
        (Remark){.speaker = speaker, .hearer = hearer, .channel = CHANNEL(WHISPER), .text = text});
}

/* Frees the excerpt, and returns its texts in a row, with a star on its subject. */
static const char *read_out(Excerpt excerpt)
{
    static char texts[1024];
    size_t length = 0;
    texts[0] = '\0';
    for (size_t i = 0; i < excerpt.lines.count; i++) {
        const Remark *line = &excerpt.lines.items[i];
        length += (size_t)snprintf(texts + length, sizeof texts - length, "%s%s%s", i ? " " : "",
                                   line == excerpt.subject ? "*" : "", line->text);
    }
    excerpt_free(&excerpt);
    return texts;
}

static const char *around(uint64_t id)
{
    return read_out(excerpt_around_line(transcript, id, WITNESS));
}

START_TEST(a_public_line_comes_with_what_could_be_heard_there)
{
    record((Remark){.speaker = OTHER, .x = VIEW_X, .y = VIEW_Y, .text = "edge"});
    record((Remark){.speaker = OTHER, .x = VIEW_X + 1, .text = "east"});
    record((Remark){.speaker = OTHER, .y = VIEW_Y + 1, .text = "south"});
    record((Remark){.speaker = OTHER, .channel = CHANNEL(ZONE), .x = 99, .text = "shout"});
    record((Remark){.speaker = OTHER, .channel = CHANNEL(ZONE), .zone = "wood", .text = "far"});
    record((Remark){.speaker = OTHER, .zone = "wood", .text = "abroad"});
    say(OTHER, CHANNEL(WORLD), "advert");
    say(WITNESS, CHANNEL(WORLD), "plea");
    whisper(RUDE, WITNESS, "secret");
    uint64_t id = say(RUDE, CHANNEL(NEARBY), "insult");
    uint64_t boast = say(RUDE, CHANNEL(WORLD), "boast");

    ck_assert_str_eq(around(id), "edge shout plea *insult boast");
    ck_assert_str_eq(around(boast), "advert plea *boast");
}
END_TEST

START_TEST(a_whisper_comes_only_with_others_between_those_two_and_only_to_them)
{
    whisper(WITNESS, RUDE, "hello");
    whisper(RUDE, OTHER, "gossip");
    whisper(OTHER, WITNESS, "advice");
    whisper(RUDE, RUDE, "memo");
    say(RUDE, CHANNEL(NEARBY), "aloud");
    uint64_t id = whisper(RUDE, WITNESS, "threat");
    whisper(WITNESS, RUDE, "stop");

    ck_assert_str_eq(around(id), "hello *threat stop");
    ck_assert_str_eq(read_out(excerpt_around_line(transcript, id, OTHER)), "");
}
END_TEST

START_TEST(an_excerpt_has_twenty_lines_before_and_ten_after)
{
    for (int i = 0; i < 100; i++)
        say(RUDE, CHANNEL(NEARBY), "again");
    Excerpt excerpt = excerpt_around_line(transcript, 50, WITNESS);
    size_t before = (size_t)limit("Chat in a report", 0),
           after = (size_t)limit("Chat in a report", 1);
    ck_assert_uint_eq(excerpt.lines.count, before + 1 + after);
    ck_assert_uint_eq(excerpt.lines.items[0].id, 50 - before);
    ck_assert_uint_eq(excerpt.subject->id, 50);
    excerpt_free(&excerpt);
}
END_TEST

START_TEST(a_conversation_reaches_half_an_hour_each_way)
{
    whisper(WITNESS, RUDE, "stale");
    now_ms += 1;
    whisper(WITNESS, RUDE, "before");
    now_ms += (int64_t)30 * MINUTE_MS;
    uint64_t id = whisper(RUDE, WITNESS, "threat");
    now_ms += (int64_t)30 * MINUTE_MS;
    whisper(WITNESS, RUDE, "after");
    now_ms += 1;
    whisper(WITNESS, RUDE, "late");
    ck_assert_str_eq(around(id), "before *threat after");
}
END_TEST

START_TEST(a_speaker_s_excerpt_has_their_last_public_lines_once_each_and_no_whisper)
{
    ck_assert_str_eq(read_out(excerpt_around_speaker(transcript, RUDE, WITNESS)), "");
    record((Remark){.speaker = RUDE, .zone = "wood", .text = "sixth"});
    say(OTHER, CHANNEL(NEARBY), "ask");
    const char *const texts[] = {"a", "b", "c", "d", "e"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        say(RUDE, CHANNEL(NEARBY), texts[i]);
    whisper(RUDE, WITNESS, "secret");
    say(OTHER, CHANNEL(NEARBY), "reply");
    ck_assert_str_eq(read_out(excerpt_around_speaker(transcript, RUDE, WITNESS)),
                     "ask a b c d e reply");
}
END_TEST

START_TEST(a_line_is_forgotten_on_time_and_an_empty_transcript_asks_for_no_waking)
{
    ck_assert_int_eq(transcript_expire(transcript, now_ms), CLOCK_NEVER);
    uint64_t id = say(RUDE, CHANNEL(NEARBY), "old");
    int64_t kept_ms = limit("Chat held for reports", 0);
    ck_assert_int_eq(transcript_expire(transcript, kept_ms - 1), kept_ms);
    ck_assert_str_eq(around(id), "*old");
    ck_assert_int_eq(transcript_expire(transcript, kept_ms), CLOCK_NEVER);
    ck_assert_str_eq(around(id), "");

    ck_assert_str_eq(around(say(RUDE, CHANNEL(NEARBY), "new")), "*new");
}
END_TEST

static bool holds(uint64_t id)
{
    Excerpt excerpt = excerpt_around_line(transcript, id, WITNESS);
    bool held = excerpt.subject;
    excerpt_free(&excerpt);
    return held;
}

START_TEST(the_oldest_line_makes_way_for_one_too_many)
{
    for (int64_t left = limit("Chat held for reports", 1); left; left--)
        say(RUDE, CHANNEL(NEARBY), "hi");
    ck_assert(holds(1));
    say(RUDE, CHANNEL(NEARBY), "hi");
    ck_assert(!holds(1));
    ck_assert(holds(2));
}
END_TEST

START_TEST(long_lines_make_way_sooner)
{
    enum { LONGEST = CHAT_CHARACTERS_MAX * 4 };
    uint64_t by_text_alone = (uint64_t)limit("Chat held for reports", 2) / LONGEST;
    char text[LONGEST + 1] = {0};
    memset(text, 'x', LONGEST);
    for (uint64_t i = 0; i <= by_text_alone; i++)
        say(RUDE, CHANNEL(NEARBY), text);
    ck_assert(!holds(1));
    ck_assert(holds(by_text_alone / 4));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_public_line_comes_with_what_could_be_heard_there);
    tcase_add_test(tests, a_whisper_comes_only_with_others_between_those_two_and_only_to_them);
    tcase_add_test(tests, an_excerpt_has_twenty_lines_before_and_ten_after);
    tcase_add_test(tests, a_conversation_reaches_half_an_hour_each_way);
    tcase_add_test(tests, a_speaker_s_excerpt_has_their_last_public_lines_once_each_and_no_whisper);
    tcase_add_test(tests, a_line_is_forgotten_on_time_and_an_empty_transcript_asks_for_no_waking);
    tcase_add_test(tests, the_oldest_line_makes_way_for_one_too_many);
    tcase_add_test(tests, long_lines_make_way_sooner);
}
