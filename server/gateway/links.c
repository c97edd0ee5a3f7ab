#include "gateway/links.h"

#include "base/clock.h"
#include "base/memory.h"
#include "gateway/governor.h"
#include "gateway/relay.h"
#include "gateway/switchboard.h"

enum {
    MAILBOX_BYTES = 16 << 20,
    SPARE_SOCKETS = 32, /* beyond the players' own, for those that are closing */
};

struct Links {
    Switchboard board;
    Mailbox *mailbox;
    uv_async_t letters_posted;
    uv_timer_t timer;
    WebSockets *sockets;
    Governor governor;
    size_t players_max;
};

static void read_letter(void *board, const Pb__Letter *letter)
{
    switchboard_read(board, letter);
}

static void on_letters_posted(uv_async_t *handle)
{
    Links *links = handle->data;
    mailbox_drain(links->mailbox, read_letter, &links->board);
}

static void wake_loop(void *handle)
{
    uv_async_send(handle);
}

static void on_socket_received(void *link, const uint8_t *bytes, size_t size)
{
    relay_command(link, bytes, size);
}

static void on_socket_closed(void *link)
{
    link_socket_closed(link);
}

/* A copy, since visiting a link may end it. The list ends with NULL. */
static Link **list_links(Links *links)
{
    Link **list = mem_alloc(links->board.by_character.count + 1, sizeof *list);
    size_t cursor = 0;
    for (Link **next = list; (*next = table_next(&links->board.by_character, &cursor));)
        next++;
    return list;
}

static void on_timer(uv_timer_t *timer)
{
    int64_t wall_ms = clock_trusted_ms(); /* or a wrong date would log everyone out */
    Link **list = list_links(timer->data);
    for (Link **link = list; *link; link++)
        link_tend(*link, wall_ms);
    free(list);
}

bool links_accept(Links *links, int fd, const char *key, Session session, uint32_t playtest)
{
    if (websockets_count(links->sockets) >= links->players_max + SPARE_SOCKETS)
        return false;
    WebSocket *socket = websockets_adopt(links->sockets, fd, key);
    if (!socket)
        return false;

    Link *link = table_get(&links->board.by_character, (uint64_t)session.account);
    if (!link && links->board.by_character.count < links->players_max &&
        governor_admits(&links->governor))
        link = link_create(&links->board, (uint64_t)session.account, 0);
    if (link)
        link_attach(link, socket, session, playtest);
    else /* A page cannot read why an upgrade was refused, but it can read a close code. */
        websocket_close(socket, PB__CLOSE__CLOSE_FULL);
    return true;
}

size_t links_online(const Links *links)
{
    return websockets_count(links->sockets);
}

void links_notify(Links *links, Pb__Notice *notice)
{
    size_t cursor = 0;
    for (Link *link; (link = table_next(&links->board.by_character, &cursor));)
        if (link->socket)
            relay_notice(link, notice);
}

Links *links_start(uv_loop_t *loop, Bus *bus, size_t players_max)
{
    WebSockets *sockets =
        websockets_start(loop, (WebSocketHandlers){on_socket_received, on_socket_closed});
    if (!sockets)
        return NULL;
    Links *links = mem_new(Links);
    *links = (Links){{.loop = loop, .bus = bus}, .sockets = sockets, .players_max = players_max};
    uv_async_init(loop, &links->letters_posted, on_letters_posted);
    uv_timer_init(loop, &links->timer);
    links->letters_posted.data = links->timer.data = links;
    uv_timer_start(&links->timer, on_timer, LINK_RESEND_MS, LINK_RESEND_MS);
    governor_start(&links->governor, &links->board, sockets);
    links->mailbox =
        mailbox_open(bus, ADDRESS_GATEWAY, MAILBOX_BYTES, wake_loop, &links->letters_posted);
    return links;
}

/* No zone is told that its players have left: the host is about to have them all saved. */
void links_stop(Links *links)
{
    mailbox_close(links->mailbox);
    uv_close((uv_handle_t *)&links->letters_posted, NULL);
    uv_close((uv_handle_t *)&links->timer, NULL);
    governor_stop(&links->governor);

    Link **list = list_links(links);
    for (Link **link = list; *link; link++)
        link_destroy(*link);
    free(list);
    websockets_stop(links->sockets, PB__CLOSE__CLOSE_RESTARTING);
}

void links_free(Links *links)
{
    websockets_free(links->sockets);
    table_free(&links->board.by_character);
    table_free(&links->board.by_connection);
    arena_free(&links->board.arena);
    free(links);
}
