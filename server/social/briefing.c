#include "social/briefing.h"

#include <string.h>

#include "protocol/message.h"
#include "social/guests.h"
#include "social/halls.h"
#include "social/people.h"
#include "social/presence.h"

/* Longer than a zone takes to say that it has heard. */
enum { REMINDS_MS = 1500 };

static Pb__PartyFrame *describe_frame(const Band *party, size_t index, Arena *arena)
{
    Frame frame = party->members[index]->frame;
    Pb__PartyFrame *message = message_new(arena, pb__party_frame);
    message->member = (uint32_t)index;
    message->health = frame.health;
    message->max_health = frame.max_health;
    message->x = frame.x;
    message->y = frame.y;
    return message;
}

Pb__PartyMember *briefing_portrait(const Person *person, Arena *arena)
{
    return message_unpack(&pb__party_member__descriptor, person->portrait.bytes,
                          person->portrait.size, arena);
}

static void describe_party(const Person *person, Pb__Fellowship *fellowship, Arena *arena)
{
    const Band *party = person->party;
    fellowship->party = party->id;
    fellowship->members = arena_alloc(arena, party->count, sizeof *fellowship->members);
    fellowship->n_members = party->count;
    for (size_t i = 0; i < party->count; i++) {
        const Person *other = party->members[i];
        Pb__PartyMember *member = briefing_portrait(other, arena);
        member->away = !other->zone;
        member->frame = describe_frame(party, i, arena);
        fellowship->members[i] = member;
        if (other == party->leader)
            fellowship->leader = (uint32_t)i;
        if (other == person)
            fellowship->you = (uint32_t)i;
    }
}

static Pb__Briefing *start_briefing(Hub *hub, uint64_t character)
{
    Pb__Briefing *briefing = message_new(&hub->scratch, pb__briefing);
    briefing->character = character;
    briefing->serial = hub->serial;
    return briefing;
}

static Pb__Briefing *brief_wholly(Hub *hub, uint64_t character)
{
    Pb__Briefing *briefing = start_briefing(hub, character);
    Pb__Fellowship *fellowship = briefing->fellowship = message_new(&hub->scratch, pb__fellowship);
    const Person *person = people_find(hub, character);
    if (person && person->party)
        describe_party(person, fellowship, &hub->scratch);
    const Invitation *invitation = person ? guests_shown(person) : NULL;
    if (invitation) {
        fellowship->inviter = invitation->name;
        fellowship->lapses_ms = (uint32_t)max64(0, invitation->lapses_ms - hub->now_ms);
    }
    return briefing;
}

/* NULL if no other member's frame has changed. */
static Pb__Briefing *brief_on_frames(Hub *hub, const Person *person, uint64_t heard)
{
    const Band *party = person->party;
    Pb__Briefing *briefing = start_briefing(hub, person->character);
    briefing->frames = arena_alloc(&hub->scratch, PARTY_MAX, sizeof *briefing->frames);
    for (size_t i = 0; party && i < party->count; i++)
        if (party->members[i] != person && party->members[i]->moved > heard)
            briefing->frames[briefing->n_frames++] = describe_frame(party, i, &hub->scratch);
    return briefing->n_frames ? briefing : NULL;
}

static void post(Hub *hub, Address zone, Pb__Briefing **list, size_t count, bool wakes)
{
    Pb__Briefings briefings = PB__BRIEFINGS__INIT;
    briefings.briefings = list;
    briefings.n_briefings = count;
    (wakes ? bus_post : bus_post_quietly)(hub->bus, zone,
                                          LETTER(BRIEFINGS, briefings, &briefings, ADDRESS_SOCIAL));
}

static void push(Hub *hub, Person *person)
{
    Pb__Briefing *briefing = brief_wholly(hub, person->character);
    post(hub, person->zone, &briefing, 1, false);
    person->reminds_ms = hub->now_ms + REMINDS_MS;
}

void briefing_change(Hub *hub, Person *person)
{
    person->changed = ++hub->serial;
    people_watch(hub, person);
    if (person->zone)
        push(hub, person);
}

void briefing_change_party(Hub *hub, const Band *party)
{
    for (size_t i = 0; i < party->count; i++)
        briefing_change(hub, party->members[i]);
}

/* A zone that wrongly thinks its player has a party or an invitation asks by itself. */
bool briefing_tend(Hub *hub, Person *person)
{
    bool is_involved = person->party || guests_shown(person);
    if (!is_involved || !person->zone || person->heard >= person->changed)
        return false;
    if (hub->now_ms >= person->reminds_ms)
        push(hub, person);
    return true;
}

/* True if it differs. */
static bool replace_text(char **kept, const char *text)
{
    if (*kept && strcmp(*kept, text) == 0)
        return false;
    free(*kept);
    *kept = mem_copy_text(text);
    return true;
}

static void note_frame(Hub *hub, Person *person, const Pb__PartyFrame *message)
{
    Frame frame = {message->health, message->max_health, message->x, message->y};
    if (memcmp(&frame, &person->frame, sizeof frame) != 0)
        person->moved = ++hub->serial;
    person->frame = frame;
}

void briefing_note_member(Hub *hub, Person *person, const Pb__PartyMember *member)
{
    note_frame(hub, person, member->frame);
    Pb__PartyMember still = *member;
    still.frame = NULL;
    ProtobufCBinaryData packed = message_pack(&still.base, &hub->scratch);
    if (buffer_equals(&person->portrait, packed.data, packed.len))
        return;
    person->portrait.size = 0;
    buffer_append(&person->portrait, packed.data, packed.len);
    replace_text(&person->name, member->name);
    if (replace_text(&person->zone_name, member->zone_name))
        presence_stir(hub, person);
    if (person->party)
        briefing_change_party(hub, person->party);
}

static void note_attendance(Hub *hub, Address zone, const Pb__Attendance *attendance)
{
    Person *person = people_enrol(hub, attendance->character);
    /* A zone asks as it welcomes a player, and so a moment before the gateway knows. */
    if (person->zone && attendance->question)
        person->zone = zone;
    if (person->zone != zone && !attendance->question)
        return;
    person->heard = attendance->heard;
    halls_move(hub, person, attendance->guild);
    briefing_note_member(hub, person, attendance->member);
}

/* NULL if there is nothing to tell. */
static Pb__Briefing *brief(Hub *hub, const Pb__Attendance *attendance)
{
    const Person *person = people_find(hub, attendance->character);
    if (person && !attendance->question && attendance->heard >= person->changed)
        return brief_on_frames(hub, person, attendance->heard);
    Pb__Briefing *briefing = brief_wholly(hub, attendance->character);
    briefing->question = attendance->question;
    return briefing;
}

void briefing_answer(Hub *hub, Address zone, const Pb__Muster *muster)
{
    bool holds_up_a_claim = false;
    for (size_t i = 0; i < muster->n_attendances; i++) {
        if (muster->attendances[i]->member)
            note_attendance(hub, zone, muster->attendances[i]);
        else
            holds_up_a_claim = true;
    }
    Pb__Briefing **list = arena_alloc(&hub->scratch, muster->n_attendances, sizeof *list);
    size_t count = 0;
    for (size_t i = 0; i < muster->n_attendances; i++) {
        list[count] = brief(hub, muster->attendances[i]);
        count += list[count] != NULL;
    }
    if (count)
        post(hub, zone, list, count, holds_up_a_claim);
}
