/* The hub under a clock of the test's, which stands in for the gateway and two zones. */
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "limit.h"
#include "post_office.h"
#include "protocol/message.h"
#include "protocol/result.h"
#include "social/hub.h"
#include "store/accounts.h"
#include "store/db.h"
#include "store/migrate.h"
#include "unit.h"

#define ACTION(NAME) PB__PARTY_REQUEST__ACTION__##NAME

enum { YARD = ADDRESS_FIRST_ZONE, CAVE, ZONES = 2 };
enum { ADA = 1, BEA, CYD, DOV, NAMED = 8, CROWD = 500, GUILD = 1, STEP_MS = 50 };

/* What the zones have been told of a character. */
typedef struct {
    Address zone;
    Pb__Refusal__Reason refusal;
    uint64_t guild, heard;
    const Pb__Fellowship *fellowship;
    const Pb__News *latest;
    int64_t frames, news, lines;
} Told;

static Bus *bus;
static Db *db;
static Transcript *transcript;
static Directory *directory;
static Hub *hub;
static Mailbox *zones[ZONES];
static Arena arena;
static int64_t now_ms, letters;
static bool loses_letters;
static Told told[CROWD + 1];

static char *name_of(uint64_t character)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "Player %d", (int)character);
    return arena_copy_text(&arena, name);
}

static void set_up(void)
{
    db = db_open(":memory:", true);
    ck_assert(migrate(db, ":memory:"));
    for (uint64_t character = 1; character <= NAMED; character++) {
        Account account = {.look = "{}"};
        snprintf(account.name, sizeof account.name, "%s", name_of(character));
        ck_assert(accounts_create(db, &account, (SecretHash){0}));
    }
    bus = bus_create();
    for (Address i = 0; i < ZONES; i++)
        zones[i] = mailbox_open(bus, YARD + i, 1 << 20, NULL, NULL);
    transcript = transcript_create();
    directory = directory_create();
    hub = hub_create(bus, transcript, directory);
}

static void tear_down(void)
{
    hub_destroy(hub);
    directory_destroy(directory);
    transcript_destroy(transcript);
    for (size_t i = 0; i < ZONES; i++)
        mailbox_close(zones[i]);
    bus_destroy(bus);
    db_close(db);
    arena_free(&arena);
}

static void note_tell(const Pb__Tell *tell)
{
    for (size_t i = 0; i < tell->n_hearers; i++) {
        Told *hearer = &told[tell->hearers[i]];
        hearer->lines += tell->line != NULL;
        hearer->news += (int64_t)tell->n_news;
        if (tell->n_news)
            hearer->latest = tell->news[tell->n_news - 1];
        if (tell->refusal)
            hearer->refusal = tell->refusal->reason;
    }
}

static void note_briefing(const Pb__Briefing *briefing)
{
    Told *hearer = &told[briefing->character];
    hearer->heard = briefing->serial;
    hearer->frames += (int64_t)briefing->n_frames;
    if (briefing->fellowship)
        hearer->fellowship = briefing->fellowship;
}

static void read_letter(void *context, const Pb__Letter *original)
{
    (void)context;
    letters++;
    if (loses_letters)
        return;
    const Pb__Letter *letter = message_copy(&original->base, &arena);
    if (letter->kind_case == PB__LETTER__KIND_TELL)
        note_tell(letter->tell);
    else
        for (size_t i = 0; i < letter->briefings->n_briefings; i++)
            note_briefing(letter->briefings->briefings[i]);
}

static void collect(void)
{
    for (size_t i = 0; i < ZONES; i++)
        mailbox_drain(zones[i], read_letter, NULL);
}

static void send_letter(const Pb__Letter *letter)
{
    hub_read(hub, db, letter, now_ms);
    collect();
}

static void run(int64_t duration_ms)
{
    for (int64_t until_ms = now_ms + duration_ms; now_ms < until_ms; collect()) {
        now_ms += STEP_MS;
        if (now_ms >= hub_due_ms(hub))
            hub_tend(hub, db, now_ms);
    }
}

static Pb__PartyMember *member_at(uint64_t character, uint32_t x)
{
    Pb__PartyMember *member = message_new(&arena, pb__party_member);
    member->player = character;
    member->name = name_of(character);
    member->zone_name = told[character].zone == YARD ? "Yard" : "Cave";
    member->frame = message_new(&arena, pb__party_frame);
    member->frame->x = x;
    return member;
}

static void muster(uint64_t character, uint32_t x, uint64_t question)
{
    Pb__Attendance attendance = PB__ATTENDANCE__INIT;
    attendance.character = character;
    attendance.heard = told[character].heard;
    attendance.question = question;
    attendance.member = member_at(character, x);
    attendance.guild = told[character].guild;
    Pb__Muster message = PB__MUSTER__INIT;
    message.attendances = (Pb__Attendance *[]){&attendance};
    message.n_attendances = 1;
    send_letter(LETTER(MUSTER, muster, &message, told[character].zone));
}

/* Or with ADDRESS_NONE, loses its socket. */
static void go_to(uint64_t character, Address zone)
{
    told[character].zone = zone;
    if (zone)
        muster(character, 0, 1);
    Pb__Presence presence = PB__PRESENCE__INIT;
    presence.character = character;
    presence.zone = zone;
    send_letter(LETTER(PRESENCE, presence, &presence, ADDRESS_GATEWAY));
}

static Pb__Refusal__Reason ask(uint64_t character, Pb__PartyRequest__Action action, uint64_t other)
{
    Pb__PartyRequest request = PB__PARTY_REQUEST__INIT;
    request.action = action;
    request.name = name_of(other);
    Pb__Petition petition = PB__PETITION__INIT;
    petition.member = member_at(character, 0);
    petition.request = &request;
    told[character].refusal = REASON(NONE);
    send_letter(LETTER(PETITION, petition, &petition, told[character].zone));
    return told[character].refusal;
}

/* Of the first so many characters. */
static void form_party(uint64_t count)
{
    go_to(ADA, YARD);
    for (uint64_t guest = BEA; guest <= count; guest++) {
        go_to(guest, CAVE);
        ck_assert_int_eq(ask(ADA, ACTION(INVITE), guest), REASON(NONE));
        ck_assert_int_eq(ask(guest, ACTION(ACCEPT), ADA), REASON(NONE));
    }
}

static Pb__Refusal__Reason say_to_guild(uint64_t character)
{
    Pb__ChatLine line = PB__CHAT_LINE__INIT;
    line.channel = PB__CHANNEL__GUILD;
    Pb__Speech speech = PB__SPEECH__INIT;
    speech.character = character;
    speech.guild = GUILD;
    speech.line = &line;
    send_letter(LETTER(SPEECH, speech, &speech, told[character].zone));
    return told[character].refusal;
}

static void tell_guild(Pb__News__Kind kind)
{
    Pb__News news = PB__NEWS__INIT;
    news.kind = kind;
    Pb__Tell tell = PB__TELL__INIT;
    tell.guild = GUILD;
    tell.news = (Pb__News *[]){&news};
    tell.n_news = 1;
    send_letter(LETTER(TELL, tell, &tell, ADDRESS_NONE));
}

static void log_guild_in(void)
{
    for (uint64_t character = 1; character <= CROWD; character++) {
        told[character].guild = GUILD;
        go_to(character, YARD + character % ZONES);
    }
}

START_TEST(a_full_party_takes_nobody_more_even_one_invited_earlier)
{
    uint64_t most = (uint64_t)limit("A party", 0);
    form_party(most - 1);
    for (uint64_t guest = most; guest <= most + 1; guest++) {
        go_to(guest, YARD);
        ck_assert_int_eq(ask(BEA, ACTION(INVITE), guest), REASON(NONE));
    }
    ck_assert_int_eq(ask(most, ACTION(ACCEPT), BEA), REASON(NONE));
    ck_assert_int_eq(ask(most + 1, ACTION(ACCEPT), BEA), REASON(PARTY_FULL));
    ck_assert_int_eq(ask(BEA, ACTION(INVITE), most + 1), REASON(PARTY_FULL));
    ck_assert_uint_eq(told[ADA].fellowship->n_members, most);
}
END_TEST

START_TEST(invitations_lapse_and_are_rationed)
{
    go_to(ADA, YARD);
    go_to(BEA, CAVE);
    ask(ADA, ACTION(INVITE), BEA);
    run(limit("An invitation to a party", 0) - STEP_MS);
    ck_assert_str_eq(told[BEA].fellowship->inviter, name_of(ADA));
    run(1000);
    ck_assert_str_eq(told[BEA].fellowship->inviter, "");
    ck_assert_int_eq(told[ADA].latest->kind, NEWS(PARTY_DECLINED));
    ck_assert_int_eq(ask(BEA, ACTION(ACCEPT), ADA), REASON(NO_INVITATION));

    for (int64_t i = 0; i < limit("Invitations to a party, by player", 0); i++)
        ck_assert_int_eq(ask(ADA, ACTION(INVITE), CYD), REASON(PLAYER_OFFLINE));
    go_to(ADA, CAVE);
    run(limit("Invitations to a party, by player", 1) - STEP_MS);
    ck_assert_int_eq(ask(ADA, ACTION(INVITE), BEA), REASON(NOT_READY));
    run(STEP_MS);
    ck_assert_int_eq(ask(ADA, ACTION(INVITE), BEA), REASON(NONE));
}
END_TEST

START_TEST(an_answer_is_for_the_invitation_that_it_names)
{
    for (uint64_t character = ADA; character <= DOV; character++)
        go_to(character, YARD);
    ask(ADA, ACTION(INVITE), BEA);
    run(1000);
    ck_assert_int_eq(ask(CYD, ACTION(INVITE), BEA), REASON(NONE));
    ck_assert_int_eq(ask(DOV, ACTION(INVITE), BEA), REASON(NONE));
    ck_assert_str_eq(told[BEA].fellowship->inviter, name_of(ADA));

    run(limit("An invitation to a party", 0) - 500);
    ck_assert_int_eq(ask(BEA, ACTION(ACCEPT), ADA), REASON(NO_INVITATION));
    ck_assert_int_eq(ask(BEA, ACTION(DECLINE), ADA), REASON(NO_INVITATION));
    ck_assert_str_eq(told[BEA].fellowship->inviter, name_of(CYD));
    ck_assert_int_eq(ask(BEA, ACTION(ACCEPT), CYD), REASON(NONE));
    ck_assert_uint_eq(told[BEA].fellowship->members[0]->player, CYD);
    ck_assert_str_eq(told[BEA].fellowship->inviter, "");
    ck_assert_int_eq(told[DOV].latest->kind, NEWS(PARTY_DECLINED));
}
END_TEST

/* Once ignored and once not, and the inviter hears just the same. */
START_TEST(being_ignored_looks_like_being_unanswered)
{
    if (_i)
        db_script(db, "INSERT INTO ignoring VALUES (2, 1)");
    for (uint64_t character = ADA; character <= CYD; character++)
        go_to(character, YARD);
    ck_assert_int_eq(ask(ADA, ACTION(INVITE), BEA), REASON(NONE));
    ck_assert_int_eq(ask(ADA, ACTION(INVITE), BEA), REASON(ALREADY_INVITED));
    run(limit("An invitation to a party", 0) - STEP_MS);
    ck_assert_str_eq(told[BEA].fellowship->inviter, _i ? "" : name_of(ADA));
    ck_assert_int_eq(told[ADA].latest->kind, NEWS(PARTY_INVITED));
    run(1000);
    ck_assert_int_eq(told[ADA].latest->kind, NEWS(PARTY_DECLINED));

    ck_assert_int_eq(ask(ADA, ACTION(INVITE), BEA), REASON(NONE));
    ck_assert_int_eq(ask(CYD, ACTION(INVITE), BEA), REASON(NONE));
    ck_assert_str_eq(told[BEA].fellowship->inviter, name_of(_i ? CYD : ADA));
    ask(BEA, ACTION(ACCEPT), CYD);
    ck_assert_int_eq(told[ADA].latest->kind, NEWS(PARTY_DECLINED));
}
END_TEST

static void restart(void)
{
    KeptMembers kept = hub_list_parties(hub, &arena);
    kept_parties_write(db, kept);
    array_free(&kept);
    hub_destroy(hub);
    memset(told, 0, sizeof told);

    hub = hub_create(bus, transcript, directory);
    kept = kept_parties_read(db, &arena);
    hub_restore_parties(hub, kept, now_ms);
    array_free(&kept);
}

START_TEST(parties_outlast_a_restart_for_those_who_come_back)
{
    const uint64_t lone = DOV + 1, deleted = DOV + 2;
    form_party(DOV);
    ask(ADA, ACTION(PASS_LEAD), CYD);
    go_to(lone, YARD);
    go_to(deleted, YARD);
    ask(deleted, ACTION(INVITE), lone);
    ask(lone, ACTION(ACCEPT), deleted);
    db_run(db, "DELETE FROM account WHERE id = ?", DB_VALUES(db_id(deleted)));
    restart();

    run(limit("The place of a member who is away", 0) - STEP_MS);
    go_to(lone, YARD);
    ck_assert_uint_eq(told[lone].fellowship->party, 0);
    go_to(BEA, CAVE);
    const Pb__Fellowship *party = told[BEA].fellowship;
    ck_assert(party->n_members == DOV && party->you == 1 && party->leader == 2);
    ck_assert(party->members[0]->away && !party->members[1]->away);
    ck_assert_str_eq(party->members[0]->name, name_of(ADA));
    go_to(CYD, CAVE);
    run(1000);
    ck_assert_uint_eq(told[BEA].fellowship->n_members, 2);
}
END_TEST

START_TEST(a_leader_who_is_away_keeps_their_place_for_a_while)
{
    int64_t kept_ms = limit("The place of a member who is away", 0);
    form_party(3);
    go_to(ADA, ADDRESS_NONE);
    run(kept_ms - STEP_MS);
    go_to(ADA, CAVE);
    ck_assert_uint_eq(told[ADA].fellowship->n_members, 3);

    go_to(ADA, ADDRESS_NONE);
    run(kept_ms - STEP_MS);
    go_to(BEA, ADDRESS_NONE);
    ck_assert(told[CYD].fellowship->members[0]->away);
    run(1000);
    const Pb__Fellowship *party = told[CYD].fellowship;
    ck_assert_uint_eq(party->n_members, 2);
    ck_assert_uint_eq(party->members[party->leader]->player, CYD);
    run(kept_ms);
    ck_assert_uint_eq(told[CYD].fellowship->party, 0);
    ck_assert_int_eq(hub_due_ms(hub), CLOCK_NEVER);
}
END_TEST

START_TEST(lost_briefings_are_made_up_for_and_nothing_is_repeated_once_heard)
{
    go_to(ADA, YARD);
    go_to(BEA, CAVE);
    loses_letters = true;
    ask(ADA, ACTION(INVITE), BEA);
    ask(BEA, ACTION(ACCEPT), ADA);
    run(5000);
    loses_letters = false;
    run(2000);
    ck_assert_uint_eq(told[ADA].fellowship->n_members, 2);

    letters = 0;
    muster(ADA, 0, 0);
    muster(BEA, 0, 0);
    run(5000);
    ck_assert_int_eq(letters, 0);
    muster(BEA, 1, 0);
    muster(ADA, 0, 0);
    muster(ADA, 0, 0);
    ck_assert(letters == 1 && told[ADA].frames == 1);

    loses_letters = true;
    ask(ADA, ACTION(REMOVE), BEA);
    loses_letters = false;
    muster(BEA, 1, 0);
    ck_assert_uint_eq(told[BEA].fellowship->party, 0);
}
END_TEST

START_TEST(friends_hear_only_of_an_absence_that_lasts)
{
    int64_t grace_ms = limit("An absence that friends and guild are not told of", 0);
    db_script(db, "INSERT INTO friend VALUES (1, 2, 0), (2, 1, 0)");
    go_to(ADA, YARD);
    run(1000);
    go_to(BEA, CAVE);
    run(1000);
    ck_assert_int_eq(told[ADA].latest->kind, NEWS(FRIEND_CAME));

    go_to(BEA, ADDRESS_NONE);
    run(grace_ms - STEP_MS);
    go_to(BEA, CAVE);
    run(1000);
    go_to(BEA, ADDRESS_NONE);
    run(grace_ms - STEP_MS);
    ck_assert_int_eq(told[ADA].news, 1);
    run(1000);
    ck_assert_int_eq(told[ADA].latest->kind, NEWS(FRIEND_WENT));
    ck_assert_ptr_null(directory_find(directory, BEA));
}
END_TEST

START_TEST(a_guild_is_sent_nothing_of_who_comes_moves_and_goes)
{
    log_guild_in();
    run(1000);
    go_to(ADA, YARD);
    go_to(BEA, ADDRESS_NONE);
    run(limit("An absence that friends and guild are not told of", 0) + 1000);
    ck_assert_int_eq(told[CROWD].news, 0);
    char *zone_name = directory_find(directory, ADA);
    ck_assert_str_eq(zone_name, "Yard");
    free(zone_name);
}
END_TEST

START_TEST(a_storm_of_news_costs_each_member_of_a_guild_a_few_items)
{
    log_guild_in();
    for (int i = 0; i < CROWD; i++)
        tell_guild(NEWS(GUILD_JOINED));
    letters = 0;
    run(STEP_MS);
    ck_assert_int_eq(letters, ZONES);
    ck_assert_int_eq(told[CROWD].news, limit("A guild's news", 0) + 1);
    ck_assert_int_eq(told[CROWD].latest->kind, NEWS(GUILD_STIRRED));

    tell_guild(NEWS(GUILD_LEFT));
    run(limit("A guild's news", 1) - STEP_MS);
    ck_assert_int_eq(told[CROWD].latest->kind, NEWS(GUILD_STIRRED));
    run(STEP_MS);
    ck_assert_int_eq(told[CROWD].latest->kind, NEWS(GUILD_LEFT));
}
END_TEST

START_TEST(a_line_to_a_guild_is_one_letter_to_a_zone_and_they_are_rationed)
{
    log_guild_in();
    letters = 0;
    int64_t burst = limit("Everyone's chat to a guild", 0);
    for (int64_t i = 1; i <= burst; i++)
        ck_assert_int_eq(say_to_guild((uint64_t)i), REASON(NONE));
    ck_assert_int_eq(letters, burst * ZONES);
    ck_assert_int_eq(say_to_guild(CROWD), REASON(CHAT_TOO_FAST));
    run(limit("Everyone's chat to a guild", 1));
    ck_assert_int_eq(say_to_guild(ADA), REASON(NONE));
    for (uint64_t character = 1; character <= CROWD; character++)
        ck_assert_int_eq(told[character].lines, burst + 1);
}
END_TEST

static void announce_from(Node gateway, uint64_t connection, Address zone)
{
    Pb__Presence presence = PB__PRESENCE__INIT;
    presence.character = BEA;
    presence.connection = connection;
    presence.zone = zone;
    send_letter(LETTER(PRESENCE, presence, &presence, address_at(gateway, ADDRESS_GATEWAY)));
}

static bool is_bea_online(void)
{
    run(limit("An absence that friends and guild are not told of", 0) + 1000);
    char *zone_name = directory_find(directory, BEA);
    bool is_online = zone_name;
    free(zone_name);
    return is_online;
}

START_TEST(of_sockets_at_two_gateways_the_older_is_closed_whichever_is_heard_of_first)
{
    PostOffice older = post_office_open(bus, address_at(1, ADDRESS_GATEWAY));
    go_to(BEA, CAVE);
    announce_from(1, 10, CAVE);
    announce_from(2, 20, CAVE);
    ck_assert_uint_eq(AWAIT(&older, REDIRECT)->redirect->connection, 10);
    announce_from(1, 15, CAVE);
    const Pb__Redirect *redirect = AWAIT(&older, REDIRECT)->redirect;
    ck_assert(redirect->cause == PB__REDIRECT__CAUSE__REPLACED && redirect->connection == 15);

    announce_from(1, 15, ADDRESS_NONE);
    send_letter(LETTER(GONE, gone, address_at(1, ADDRESS_NONE), ADDRESS_NONE));
    ck_assert(is_bea_online());
    send_letter(LETTER(GONE, gone, address_at(2, ADDRESS_NONE), ADDRESS_NONE));
    ck_assert(!is_bea_online());
    post_office_close(&older);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_full_party_takes_nobody_more_even_one_invited_earlier);
    tcase_add_test(tests, invitations_lapse_and_are_rationed);
    tcase_add_test(tests, an_answer_is_for_the_invitation_that_it_names);
    tcase_add_loop_test(tests, being_ignored_looks_like_being_unanswered, 0, 2);
    tcase_add_test(tests, parties_outlast_a_restart_for_those_who_come_back);
    tcase_add_test(tests, a_leader_who_is_away_keeps_their_place_for_a_while);
    tcase_add_test(tests, lost_briefings_are_made_up_for_and_nothing_is_repeated_once_heard);
    tcase_add_test(tests, friends_hear_only_of_an_absence_that_lasts);
    tcase_add_test(tests, a_guild_is_sent_nothing_of_who_comes_moves_and_goes);
    tcase_add_test(tests, a_storm_of_news_costs_each_member_of_a_guild_a_few_items);
    tcase_add_test(tests, a_line_to_a_guild_is_one_letter_to_a_zone_and_they_are_rationed);
    tcase_add_test(tests,
                   of_sockets_at_two_gateways_the_older_is_closed_whichever_is_heard_of_first);
}
