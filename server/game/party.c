#include "game/party.h"

#include <string.h>

#include "base/name.h"
#include "game/standing.h"
#include "protocol/message.h"

Result party_request(World *world, Player *player, const Pb__PartyRequest *request,
                     uint32_t sequence)
{
    if (strlen(request->name) >= NAME_SIZE)
        return refuse(REASON(NO_SUCH_PLAYER), 0);
    bool invites = request->action == PB__PARTY_REQUEST__ACTION__INVITE;
    Result result = invites ? standing_check_voice(world, player) : ok();
    if (refused(result))
        return result;

    Pb__PartyRequest *copy = message_new(&world->event_arena, pb__party_request);
    copy->action = request->action;
    copy->name = arena_copy_text(&world->event_arena, request->name);
    array_push(&world->events,
               (Event){EVENT_PETITIONED, &player->body, .request = copy, .sequence = sequence});
    return ok();
}
