#include "gateway/relay.h"

#include "protocol/message.h"

/* A reader that falls behind is sent nothing more, and gets a fresh view when it has caught up. */
static void send_bytes(Link *link, ProtobufCBinaryData update)
{
    if (websocket_send(link->socket, update.data, update.len))
        return;
    link->awaits_view = true;
    if (!link->behind_ms)
        link->behind_ms = (int64_t)uv_now(link->board->loop);
}

void relay_refusal(Link *link, uint32_t sequence, Pb__Refusal__Reason reason)
{
    Arena arena = {0};
    send_bytes(link, message_pack_refusal(sequence, reason, &arena));
    arena_free(&arena);
}

void relay_notice(Link *link, Pb__Notice *notice)
{
    Arena arena = {0};
    Pb__Update update = PB__UPDATE__INIT;
    update.notices = &notice;
    update.n_notices = 1;
    send_bytes(link, message_pack(&update.base, &arena));
    arena_free(&arena);
}

static void send_pong(Link *link, uint32_t ping)
{
    Pb__Update update = PB__UPDATE__INIT;
    update.pong = ping;
    send_bytes(link, message_pack(&update.base, &link->board->arena));
}

static void forward(Link *link, const Pb__Command *command, ProtobufCBinaryData packed)
{
    Pb__Order order = PB__ORDER__INIT;
    order.character = (uint64_t)link->session.account;
    order.connection = link->connection;
    order.command = packed;
    /* A zone looks at its next tick, but a play-test has to pass it on before that. */
    if ((link->playtest ? bus_post : bus_post_quietly)(
            link->board->bus, link->zone, LETTER(ORDER, order, &order, link_sender(link))) !=
        POST_OK)
        relay_refusal(link, command->sequence, PB__REFUSAL__REASON__BUSY);
}

void relay_command(Link *link, const uint8_t *bytes, size_t size)
{
    Arena *arena = &link->board->arena;
    Pb__Command *command = message_unpack(&pb__command__descriptor, bytes, size, arena);
    if (!command)
        link_dismiss(link, PB__CLOSE__CLOSE_MALFORMED);
    else if (command->kind_case == PB__COMMAND__KIND_PING)
        send_pong(link, command->ping);
    else if (link->state != LINK_PLAYING)
        relay_refusal(link, command->sequence, PB__REFUSAL__REASON__NOT_IN_WORLD);
    else
        forward(link, command, (ProtobufCBinaryData){size, (uint8_t *)bytes});
    arena_reset(arena);
}

void relay_update(Link *link, Address zone, const Dispatch *dispatch)
{
    /* It comes from a zone that has been replaced, or ahead of the word that the zone has us. */
    if (zone != link->zone) {
        link->awaits_view |= dispatch->fresh && link->state != LINK_PLAYING;
        return;
    }
    if (!link->socket || (link->awaits_view && !dispatch->fresh))
        return;
    link->awaits_view = false;
    send_bytes(link, dispatch->update);
}
