#include "gateway/switchboard.h"

#include "base/memory.h"
#include "gateway/relay.h"

enum { GROUP_MAX = 32, TURNS_LAST_MS = 2000 };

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
static void deliver_group(Switchboard *board, Address zone, Dispatch *dispatch, size_t count)
{
    Link *links[GROUP_MAX];
    for (size_t i = 0; i < count; i++)
        links[i] = by_connection(board, dispatch->all->connections[dispatch->taken + i]);
    for (size_t i = 0; i < count; i++)
        if (links[i] && links[i]->socket)
            (void)websocket_is_backed_up(links[i]->socket);
    for (size_t i = 0; i < count && dispatch_next(dispatch); i++)
        if (links[i])
            relay_update(links[i], zone, dispatch);
}

static void deliver(Switchboard *board, Address zone, const Pb__Deliveries *deliveries)
{
    Dispatch dispatch = {.all = deliveries};
    for (size_t left; (left = deliveries->n_connections - dispatch.taken);)
        deliver_group(board, zone, &dispatch, left < GROUP_MAX ? left : GROUP_MAX);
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

Link **switchboard_list(const Switchboard *board)
{
    Link **list = mem_alloc(board->by_character.count + 1, sizeof *list);
    size_t cursor = 0;
    for (Link **next = list; (*next = table_next(&board->by_character, &cursor));)
        next++;
    return list;
}

static void hear_of_loss(Switchboard *board, const Pb__Letter *letter)
{
    Link **list = switchboard_list(board);
    for (Link **link = list; *link; link++) {
        if (letter->kind_case == PB__LETTER__KIND_GAP)
            link_mend(*link, letter->gap);
        else if (letter->gone != bus_own(board->bus, ADDRESS_NONE))
            link_desert(*link, letter->gone);
        else if ((*link)->socket) /* We are cut off, and its page will try another gateway. */
            link_dismiss(*link, PB__CLOSE__CLOSE_RESTARTING);
    }
    free(list);
}

void switchboard_read(Switchboard *board, const Pb__Letter *letter)
{
    Link *link = NULL;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_DELIVERIES:
        deliver(board, letter->from, letter->deliveries);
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
    case PB__LETTER__KIND_STRAIN:
        if (letter->strain != STRAIN(EASY))
            board->turns_end_ms = (int64_t)uv_now(board->loop) + TURNS_LAST_MS;
        break;
    case PB__LETTER__KIND_GAP:
    case PB__LETTER__KIND_GONE:
        hear_of_loss(board, letter);
        break;
    default:
        break;
    }
}
