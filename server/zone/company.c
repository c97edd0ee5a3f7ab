#include "zone/company.h"

#include "game/progress.h"
#include "protocol/message.h"
#include "zone/describe.h"

enum { MUSTER_MS = 1000, CLAIM_WAITS_MS = 2500 };

void company_free(Company *company)
{
    buffer_free(&company->ties);
}

static Pb__PartyMember *portray(Zone *zone, Player *player)
{
    Pb__PartyMember *member = describe_member(zone->world, player, &zone->scratch);
    member->copy = zone->copy;
    return member;
}

static Pb__Attendance *describe_attendance(Zone *zone, const Resident *resident)
{
    Pb__Attendance *attendance = message_new(&zone->scratch, pb__attendance);
    attendance->character = resident->character;
    attendance->heard = resident->company.heard;
    attendance->question = resident->company.question;
    if (resident->player) {
        attendance->member = portray(zone, resident->player);
        attendance->guild = resident->player->guild;
    }
    return attendance;
}

static PostResult post_muster(Zone *zone, Pb__Attendance **attendances, size_t count)
{
    Pb__Muster muster = PB__MUSTER__INIT;
    muster.attendances = attendances;
    muster.n_attendances = count;
    return bus_post(zone->bus, ADDRESS_SOCIAL, LETTER(MUSTER, muster, &muster, zone->address));
}

void company_ask(Zone *zone, Resident *resident)
{
    Company *company = &resident->company;
    if (!company->patience_ends_ms)
        company->patience_ends_ms = zone->world->now_ms + CLAIM_WAITS_MS;
    company->question = ++zone->questions;
    Pb__Attendance *attendance = describe_attendance(zone, resident);
    if (post_muster(zone, &attendance, 1) == POST_NO_SUCH_ADDRESS)
        company->question = 0;
}

void company_ask_afresh(Zone *zone)
{
    for (size_t i = 0; i < zone->residents.count; i++) {
        Company *company = &zone->residents.items[i]->company;
        company->heard = 0;
        company->question = ++zone->questions;
    }
    zone->musters_ms = 0;
}

bool company_is_awaited(const Zone *zone, const Resident *resident)
{
    return resident->company.question && zone->world->now_ms < resident->company.patience_ends_ms;
}

static void adopt(Zone *zone, Resident *resident, Pb__Fellowship *fellowship)
{
    Company *company = &resident->company;
    company->party = (Party){.id = fellowship->party};
    for (size_t i = 0; i < fellowship->n_members && i < PARTY_MAX; i++)
        company->party.members[company->party.count++] = fellowship->members[i]->player;
    if (resident->player) {
        resident->player->party = company->party;
        progress_stir(zone->world, resident->player);
    }

    bool was_involved = company->is_involved;
    company->is_involved = fellowship->party || *fellowship->inviter;
    if (viewer_of(resident) && (was_involved || company->is_involved))
        viewer_set_fellowship(&resident->viewer, fellowship);
}

Resident *company_brief(Zone *zone, const Pb__Briefing *briefing)
{
    Resident *resident = table_get(&zone->by_character, briefing->character);
    if (!resident || briefing->serial < resident->company.heard)
        return NULL;
    resident->company.heard = briefing->serial;
    if (briefing->question == resident->company.question)
        resident->company.question = 0;
    if (briefing->fellowship)
        adopt(zone, resident, briefing->fellowship);
    else if (viewer_of(resident))
        viewer_add_frames(&resident->viewer, briefing->frames, briefing->n_frames);
    return resident;
}

void company_note_ties(Zone *zone, Resident *resident, Pb__Ties *ties)
{
    Company *company = &resident->company;
    if (!ties && !company->ties.size)
        return;
    Pb__Ties none = PB__TIES__INIT;
    Pb__Update update = PB__UPDATE__INIT;
    update.ties = ties ? ties : &none;
    ProtobufCBinaryData packed = message_pack(&update.base, &zone->scratch);
    if (buffer_equals(&company->ties, packed.data, packed.len))
        return;
    company->ties.size = 0;
    buffer_append(&company->ties, packed.data, packed.len);
    if (viewer_of(resident))
        viewer_set_ties(&resident->viewer, &company->ties);
}

void company_show_afresh(Zone *zone, Resident *resident)
{
    if (resident->company.ties.size)
        viewer_set_ties(&resident->viewer, &resident->company.ties);
    if (resident->company.is_involved)
        company_ask(zone, resident);
}

void company_petition(Zone *zone, const Event *event)
{
    Player *player = as_player(event->subject);
    Pb__Petition petition = PB__PETITION__INIT;
    petition.member = portray(zone, player);
    petition.sequence = event->sequence;
    petition.request = event->request;
    PostResult result =
        bus_post(zone->bus, ADDRESS_SOCIAL, LETTER(PETITION, petition, &petition, zone->address));
    if (result != POST_OK)
        world_report_refusal(zone->world, player, event->sequence, company_excuse(result));
}

void company_tend(Zone *zone)
{
    if (zone->world->now_ms < zone->musters_ms)
        return;
    zone->musters_ms = zone->world->now_ms + MUSTER_MS;
    ARRAY(Pb__Attendance *) attendances = {0};
    for (size_t i = 0; i < zone->residents.count; i++) {
        const Resident *resident = zone->residents.items[i];
        bool is_here = resident->state == RESIDENT_CLAIMING || resident->player;
        if ((resident->company.question || resident->company.is_involved) && is_here &&
            resident->connected)
            array_push(&attendances, describe_attendance(zone, resident));
    }
    if (attendances.count)
        post_muster(zone, attendances.items, attendances.count);
    array_free(&attendances);
}
