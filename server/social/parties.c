#include "social/parties.h"

#include <string.h>

#include "base/clock.h"
#include "protocol/message.h"
#include "social/briefing.h"
#include "social/guests.h"
#include "social/people.h"
#include "social/post.h"

enum {
    INVITATION_MS = 5000,
    INVITATION_SLACK_MS = 7 * INVITATION_MS,
    PLACE_KEPT_MS = 120000,
};

static void tell_party(Hub *hub, const Band *party, const Person *subject, Pb__News__Kind kind)
{
    Pb__News news = post_news_of(subject, kind);
    post_news(hub, party->members, party->count, &news);
}

static void add_member(Hub *hub, Band *party, Person *person)
{
    guests_lapse(hub, person, CLOCK_NEVER);
    party->members[party->count++] = person;
    person->party = party;
    hub->party_changes++;
}

/* The guest joins whichever party the host has, or a new one that the host leads. */
static void join(Hub *hub, Person *host, Person *guest)
{
    if (!host->party) {
        Band *party = mem_new(Band);
        *party = (Band){.id = ++hub->serial, .leader = host};
        add_member(hub, party, host);
    }
    add_member(hub, host->party, guest);
    briefing_change_party(hub, host->party);
}

static void take_out(Hub *hub, Band *party, Person *person)
{
    size_t kept = 0;
    for (size_t i = 0; i < party->count; i++)
        if (party->members[i] != person)
            party->members[kept++] = party->members[i];
    party->count = kept;
    person->party = NULL;
    hub->party_changes++;
    briefing_change(hub, person);
}

static void make_leader(Hub *hub, Band *party, Person *person)
{
    party->leader = person;
    hub->party_changes++;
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
    return guest->party ? refuse(REASON(HAS_A_PARTY), 0) : check_room(inviter);
}

static Result invite(Hub *hub, Person *person, const char *name)
{
    int64_t wait_ms = rate_take(&person->inviting, hub->now_ms, INVITATION_SLACK_MS, INVITATION_MS);
    if (wait_ms)
        return refuse(REASON(NOT_READY), wait_ms);
    Named named;
    Result result = people_look_up(hub, name, &named);
    if (refused(result))
        return result;
    Person *guest = people_find(hub, named.character);
    result = check_guest(person, guest);
    if (!refused(result))
        result = guests_invite(hub, guest, person);
    if (refused(result))
        return result;
    Pb__News news = post_news_of(guest, NEWS(PARTY_INVITED));
    news.name = named.name;
    post_news(hub, &person, 1, &news);
    return ok();
}

static Result accept_invitation(Hub *hub, Person *person, const char *name)
{
    uint64_t sender = guests_take(hub, person, name);
    if (!sender)
        return refuse(REASON(NO_INVITATION), 0);
    Person *inviter = people_find(hub, sender);
    Result result = inviter && inviter->zone && inviter->name ? check_room(inviter)
                                                              : refuse(REASON(PLAYER_OFFLINE), 0);
    if (refused(result))
        return result;
    join(hub, inviter, person);
    tell_party(hub, person->party, person, NEWS(PARTY_JOINED));
    return ok();
}

static Result decline(Hub *hub, Person *person, const char *name)
{
    return guests_decline(hub, person, name) ? ok() : refuse(REASON(NO_INVITATION), 0);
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
    guests_lapse(hub, person, hub->now_ms);
    if (person->party && !person->zone && hub->now_ms >= person->went_ms + PLACE_KEPT_MS)
        part(hub, person, NEWS(PARTY_LEFT));
    return person->invitations.count || (person->party && !person->zone);
}

KeptMembers parties_list(const Hub *hub, Arena *arena)
{
    KeptMembers kept = {0};
    size_t cursor = 0;
    for (const Person *leader; (leader = table_next(&hub->people, &cursor));) {
        const Band *party = leader->party;
        for (size_t i = 0; party && party->leader == leader && i < party->count; i++)
            array_push(&kept, (KeptMember){party->id, party->members[i] == leader,
                                           briefing_portrait(party->members[i], arena)});
    }
    return kept;
}

void parties_restore(Hub *hub, KeptMembers kept)
{
    Person *host = NULL;
    for (size_t i = 0; i < kept.count; i++) {
        Pb__PartyMember portrait = *kept.items[i].portrait;
        portrait.frame = message_new(&hub->scratch, pb__party_frame);
        Person *person = people_enrol(hub, portrait.player);
        briefing_note_member(hub, person, &portrait);
        if (!host || kept.items[i].party != kept.items[i - 1].party)
            host = person;
        else if (!refused(check_room(host)))
            join(hub, host, person);
        if (kept.items[i].leads && person->party)
            person->party->leader = person;
    }
}
