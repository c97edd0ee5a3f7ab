#include "gateway/switchboard.h"

#include "gateway/relay.h"

enum { GROUP_MAX = 32 };

static Link *by_connection(const Switchboard *board, uint64_t connection)
{
    return table_get(&board->by_connection, connection);
}

static Link *by_character(const Switchboard *board, uint64_t character)
{
    return table_get(&board->by_character, character);
}

/* Reaching a socket takes four cache misses. Those of a group overlap, if nothing is sent between.
 */
static void deliver_group(Switchboard *board, Dispatch *dispatch, size_t count)
{
    Link *links[GROUP_MAX];
    for (size_t i = 0; i < count; i++)
        links[i] = by_connection(board, dispatch->all->connections[dispatch->taken + i]);
    for (size_t i = 0; i < count; i++)
        if (links[i] && links[i]->socket)
            (void)websocket_is_backed_up(links[i]->socket);
    for (size_t i = 0; i < count && dispatch_next(dispatch); i++)
        if (links[i])
            relay_update(links[i], dispatch);
}

static void deliver(Switchboard *board, const Pb__Deliveries *deliveries)
{
    Dispatch dispatch = {.all = deliveries};
    for (size_t left; (left = deliveries->n_connections - dispatch.taken);)
        deliver_group(board, &dispatch, left < GROUP_MAX ? left : GROUP_MAX);
}

static void joined(Switchboard *board, const Pb__Seat *seat, Address zone)
{
    Link *link = by_character(board, seat->character);
    /* If the socket went while the join was on its way, a new link sees the character out. */
    if (!link)
        link = link_create(board, seat->character, seat->connection);
    link_joined(link, seat->connection, zone);
}

static void end_sessions(Switchboard *board, const Pb__EndSessions *ended)
{
    Link *link = by_character(board, ended->account);
    if (!link || !link->socket)
        return;
    uint64_t session = (uint64_t)link->session.id;
    if (ended->session ? session != ended->session : session == ended->spared)
        return;
    if (!ended->notice) {
        link_dismiss(link, PB__CLOSE__CLOSE_SESSION_ENDED);
        return;
    }
    relay_notice(link, ended->notice);
    bool banned = ended->notice->kind == PB__NOTICE__KIND__BANNED;
    link_dismiss(link, banned ? PB__CLOSE__CLOSE_BANNED : PB__CLOSE__CLOSE_KICKED);
}

void switchboard_read(Switchboard *board, const Pb__Letter *letter)
{
    Link *link = NULL;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_DELIVERIES:
        deliver(board, letter->deliveries);
        break;
    case PB__LETTER__KIND_LOCATED:
        if ((link = by_connection(board, letter->located->connection)))
            link_located(link, letter->located);
        break;
    case PB__LETTER__KIND_JOINED:
        joined(board, letter->joined, letter->from);
        break;
    case PB__LETTER__KIND_REDIRECT:
        if ((link = by_connection(board, letter->redirect->connection)))
            link_redirected(link, letter->redirect, letter->from);
        break;
    case PB__LETTER__KIND_LEFT:
        if ((link = by_connection(board, letter->left->connection)))
            link_left(link, letter->from);
        break;
    case PB__LETTER__KIND_END_SESSIONS:
        end_sessions(board, letter->end_sessions);
        break;
    default:
        break;
    }
}
