#include "social/guests.h"

#include <string.h>

#include "social/briefing.h"
#include "social/post.h"
#include "store/ignoring.h"

enum { INVITATION_LASTS_MS = 60000 };

Result guests_invite(Hub *hub, Person *guest, const Person *inviter)
{
    for (size_t i = 0; i < guest->invitations.count; i++)
        if (guest->invitations.items[i].inviter == inviter->character)
            return refuse(REASON(ALREADY_INVITED), 0);
    bool is_ignored =
        ignoring_holds(hub->db, (int64_t)guest->character, (int64_t)inviter->character);
    array_push(&guest->invitations, (Invitation){inviter->character, mem_copy_text(inviter->name),
                                                 hub->now_ms + INVITATION_LASTS_MS, is_ignored});
    briefing_change(hub, guest);
    return ok();
}

const Invitation *guests_shown(const Person *guest)
{
    for (size_t i = 0; i < guest->invitations.count; i++)
        if (!guest->invitations.items[i].is_ignored)
            return &guest->invitations.items[i];
    return NULL;
}

/* Returns its sender. */
static uint64_t drop(Hub *hub, Person *guest, size_t index)
{
    Invitation *invitation = &guest->invitations.items[index];
    uint64_t inviter = invitation->inviter;
    free(invitation->name);
    memmove(invitation, invitation + 1, (--guest->invitations.count - index) * sizeof *invitation);
    briefing_change(hub, guest);
    return inviter;
}

static void tell_declined(Hub *hub, const Person *guest, uint64_t inviter)
{
    Pb__News news = post_news_of(guest, NEWS(PARTY_DECLINED));
    post_news_to_characters(hub, &inviter, 1, &news);
}

uint64_t guests_take(Hub *hub, Person *guest, const char *name)
{
    for (size_t i = 0; i < guest->invitations.count; i++) {
        const Invitation *invitation = &guest->invitations.items[i];
        if (!invitation->is_ignored && strcmp(invitation->name, name) == 0)
            return drop(hub, guest, i);
    }
    return 0;
}

uint64_t guests_decline(Hub *hub, Person *guest, const char *name)
{
    uint64_t inviter = guests_take(hub, guest, name);
    if (inviter)
        tell_declined(hub, guest, inviter);
    return inviter;
}

void guests_lapse(Hub *hub, Person *guest, int64_t by_ms)
{
    while (guest->invitations.count && guest->invitations.items[0].lapses_ms <= by_ms)
        tell_declined(hub, guest, drop(hub, guest, 0));
}
