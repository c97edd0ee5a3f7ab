#include "social/parties.h"

#include <string.h>

#include "social/briefing.h"
#include "social/people.h"
#include "social/post.h"
#include "store/ignoring.h"

enum {
    INVITATION_LASTS_MS = 60000,
    INVITATION_MS = 5000,
    INVITATION_SLACK_MS = 7 * INVITATION_MS,
    PLACE_KEPT_MS = 120000,
};

static void tell_party(Hub *hub, const Band *party, const Person *subject, Pb__News__Kind kind)
{
    Pb__News news = post_news_of(subject, kind);
    post_news(hub, party->members, party->count, &news);
}

static void drop_invitation(Person *person)
{
    free(person->invitation.name);
    person->invitation = (Invitation){0};
}

static void turn_down(Hub *hub, Person *person)
{
    Pb__News news = post_news_of(person, NEWS(PARTY_DECLINED));
    post_news_to_characters(hub, &person->invitation.inviter, 1, &news);
    drop_invitation(person);
    briefing_change(hub, person);
}

static void add_member(Band *party, Person *person)
{
    party->members[party->count++] = person;
    person->party = party;
}

static void found_party(Hub *hub, Person *leader)
{
    if (leader->invitation.inviter)
        turn_down(hub, leader);
    Band *party = mem_new(Band);
    *party = (Band){.id = ++hub->serial, .leader = leader};
    add_member(party, leader);
}

static void take_out(Hub *hub, Band *party, Person *person)
{
    size_t kept = 0;
    for (size_t i = 0; i < party->count; i++)
        if (party->members[i] != person)
            party->members[kept++] = party->members[i];
    party->count = kept;
    person->party = NULL;
    briefing_change(hub, person);
}

static void make_leader(Hub *hub, Band *party, Person *person)
{
    party->leader = person;
    tell_party(hub, party, person, NEWS(PARTY_LEADS));
}

/* The earliest to have joined, of those who are not away if there are any. */
static Person *next_leader(const Band *party)
{
    for (size_t i = 0; i < party->count; i++)
        if (party->members[i]->zone)
            return party->members[i];
    return party->members[0];
}

static void part(Hub *hub, Person *person, Pb__News__Kind how)
{
    Band *party = person->party;
    tell_party(hub, party, person, how);
    take_out(hub, party, person);
    if (party->count == 1) {
        take_out(hub, party, party->members[0]);
        free(party);
        return;
    }
    if (party->leader == person)
        make_leader(hub, party, next_leader(party));
    briefing_change_party(hub, party);
}

static Result check_room(const Person *inviter)
{
    bool is_full = inviter->party && inviter->party->count == PARTY_MAX;
    return is_full ? refuse(REASON(PARTY_FULL), PARTY_MAX) : ok();
}

static Result check_guest(const Person *inviter, const Person *guest)
{
    if (guest == inviter)
        return refuse(REASON(NOT_YOURSELF), 0);
    if (!guest || !guest->zone)
        return refuse(REASON(PLAYER_OFFLINE), 0);
    if (guest->party)
        return refuse(REASON(HAS_A_PARTY), 0);
    return guest->invitation.inviter ? refuse(REASON(HAS_AN_INVITATION), 0) : check_room(inviter);
}

static Result invite(Hub *hub, Person *person, const char *name)
{
    int64_t wait_ms =
        rate_take(&person->invitations, hub->now_ms, INVITATION_SLACK_MS, INVITATION_MS);
    if (wait_ms)
        return refuse(REASON(NOT_READY), wait_ms);
    Named named;
    Result result = people_look_up(hub, name, &named);
    if (refused(result))
        return result;
    Person *guest = people_find(hub, named.character);
    result = check_guest(person, guest);
    if (refused(result))
        return result;

    Pb__News news = post_news_of(guest, NEWS(PARTY_INVITED));
    news.name = named.name;
    post_news(hub, &person, 1, &news);
    /* One who is ignored is not told so. */
    if (ignoring_holds(hub->db, (int64_t)guest->character, (int64_t)person->character))
        return ok();
    guest->invitation = (Invitation){person->character, mem_copy_text(person->name),
                                     hub->now_ms + INVITATION_LASTS_MS};
    briefing_change(hub, guest);
    return ok();
}

/* The guest joins whichever party the inviter has by now. */
static Result accept_invitation(Hub *hub, Person *person, const char *name)
{
    (void)name;
    if (!person->invitation.inviter)
        return refuse(REASON(NO_INVITATION), 0);
    Person *inviter = people_find(hub, person->invitation.inviter);
    Result result = inviter && inviter->zone && inviter->name ? check_room(inviter)
                                                              : refuse(REASON(PLAYER_OFFLINE), 0);
    drop_invitation(person);
    if (refused(result)) {
        briefing_change(hub, person);
        return result;
    }
    if (!inviter->party)
        found_party(hub, inviter);
    add_member(inviter->party, person);
    briefing_change_party(hub, person->party);
    tell_party(hub, person->party, person, NEWS(PARTY_JOINED));
    return ok();
}

static Result decline(Hub *hub, Person *person, const char *name)
{
    (void)name;
    if (!person->invitation.inviter)
        return refuse(REASON(NO_INVITATION), 0);
    turn_down(hub, person);
    return ok();
}

static Result leave(Hub *hub, Person *person, const char *name)
{
    (void)name;
    if (!person->party)
        return refuse(REASON(NOT_IN_PARTY), 0);
    part(hub, person, NEWS(PARTY_LEFT));
    return ok();
}

/* The name that the party is shown comes first, since one who is away may have lost it. */
static Person *find_member(const Hub *hub, const Band *party, const char *name)
{
    for (size_t i = 0; i < party->count; i++)
        if (strcmp(party->members[i]->name, name) == 0)
            return party->members[i];
    Named named;
    Person *person =
        refused(people_look_up(hub, name, &named)) ? NULL : people_find(hub, named.character);
    return person && person->party == party ? person : NULL;
}

static Result find_follower(const Hub *hub, const Person *leader, const char *name,
                            Person **follower)
{
    if (!leader->party)
        return refuse(REASON(NOT_IN_PARTY), 0);
    if (leader->party->leader != leader)
        return refuse(REASON(NOT_LEADER), 0);
    *follower = find_member(hub, leader->party, name);
    if (!*follower)
        return refuse(REASON(NOT_A_MEMBER), 0);
    return *follower == leader ? refuse(REASON(NOT_YOURSELF), 0) : ok();
}

static Result remove_member(Hub *hub, Person *person, const char *name)
{
    Person *follower = NULL;
    Result result = find_follower(hub, person, name, &follower);
    if (!refused(result))
        part(hub, follower, NEWS(PARTY_REMOVED));
    return result;
}

static Result pass_lead(Hub *hub, Person *person, const char *name)
{
    Person *follower = NULL;
    Result result = find_follower(hub, person, name, &follower);
    if (refused(result))
        return result;
    make_leader(hub, person->party, follower);
    briefing_change_party(hub, person->party);
    return ok();
}

void parties_hear(Hub *hub, Address zone, const Pb__Petition *petition)
{
    static Result (*const ACTIONS[])(Hub *, Person *, const char *) = {
        [PB__PARTY_REQUEST__ACTION__INVITE] = invite,
        [PB__PARTY_REQUEST__ACTION__ACCEPT] = accept_invitation,
        [PB__PARTY_REQUEST__ACTION__DECLINE] = decline,
        [PB__PARTY_REQUEST__ACTION__LEAVE] = leave,
        [PB__PARTY_REQUEST__ACTION__REMOVE] = remove_member,
        [PB__PARTY_REQUEST__ACTION__PASS_LEAD] = pass_lead,
    };
    Person *person = people_enrol(hub, petition->member->player);
    briefing_note_member(hub, person, petition->member);
    size_t action = petition->request->action;
    Result result = action < COUNT_OF(ACTIONS)
                        ? ACTIONS[action](hub, person, petition->request->name)
                        : refuse(REASON(UNKNOWN_COMMAND), 0);
    if (refused(result))
        post_refusal(hub, zone, person->character, petition->sequence, result);
}

bool parties_tend(Hub *hub, Person *person)
{
    if (person->invitation.inviter && hub->now_ms >= person->invitation.lapses_ms)
        turn_down(hub, person);
    if (person->party && !person->zone && hub->now_ms >= person->went_ms + PLACE_KEPT_MS)
        part(hub, person, NEWS(PARTY_LEFT));
    return person->invitation.inviter || (person->party && !person->zone);
}
