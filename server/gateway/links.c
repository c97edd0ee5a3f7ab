#include "gateway/links.h"

#include "base/clock.h"
#include "base/memory.h"
#include "gateway/governor.h"
#include "gateway/pigeonhole.h"
#include "gateway/relay.h"
#include "gateway/switchboard.h"

enum {
    MAILBOX_BYTES = 16 << 20,
    SPARE_SOCKETS = 32, /* beyond the players' own, for those that are closing */
};

struct Links {
    Switchboard board;
    Pigeonhole letters;
    uv_prepare_t before_waiting;
    uv_timer_t timer;
    WebSockets *sockets;
    Governor governor;
    size_t players_max;
};

static void read_letter(void *context, const Pb__Letter *letter)
{
    Links *links = context;
    switchboard_read(&links->board, letter);
    if (letter->kind_case == PB__LETTER__KIND_STRAIN)
        governor_match_zones(&links->governor);
}

/* So the commands of one beat cross to each other node together. */
static void flush_letters(uv_prepare_t *handle)
{
    bus_flush(handle->data);
}

static void on_socket_received(void *link, const uint8_t *bytes, size_t size)
{
    relay_command(link, bytes, size);
}

static void on_socket_closed(void *link)
{
    link_socket_closed(link);
}

static void on_timer(uv_timer_t *timer)
{
    int64_t wall_ms = clock_trusted_ms(); /* or a wrong date would log everyone out */
    Link **list = switchboard_list(timer->data);
    for (Link **link = list; *link; link++)
        link_tend(*link, wall_ms);
    free(list);
}

bool links_accept(Links *links, int fd, const char *key, Credentials credentials)
{
    if (websockets_count(links->sockets) >= links->players_max + SPARE_SOCKETS)
        return false;
    WebSocket *socket = websockets_adopt(links->sockets, fd, key);
    if (!socket)
        return false;

    uint64_t character = (uint64_t)credentials.session.account;
    Link *link = table_get(&links->board.by_character, character);
    if (!link && links->board.by_character.count < links->players_max &&
        governor_admits(&links->governor))
        link = link_create(&links->board, character, 0);
    if (link)
        link_attach(link, socket, credentials);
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
    uv_prepare_init(loop, &links->before_waiting);
    links->before_waiting.data = bus;
    uv_prepare_start(&links->before_waiting, flush_letters);
    uv_timer_init(loop, &links->timer);
    links->timer.data = &links->board;
    uv_timer_start(&links->timer, on_timer, LINK_RESEND_MS, LINK_RESEND_MS);
    governor_start(&links->governor, &links->board, sockets);
    links->letters = (Pigeonhole){.read = read_letter, .context = links};
    pigeonhole_open(&links->letters, loop, bus, bus_own(bus, ADDRESS_GATEWAY), MAILBOX_BYTES);
    return links;
}

/* No zone is told that its players have left. Either the host is about to have them all saved, or
 * they will come back by another gateway. */
void links_stop(Links *links)
{
    pigeonhole_close(&links->letters);
    uv_close((uv_handle_t *)&links->before_waiting, NULL);
    uv_close((uv_handle_t *)&links->timer, NULL);
    governor_stop(&links->governor);

    Link **list = switchboard_list(&links->board);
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
