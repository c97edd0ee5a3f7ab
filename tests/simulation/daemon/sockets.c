#include "daemon/sockets.h"

#include "gateway/switchboard.h"
#include "simulation.h"

enum { MAILBOX_BYTES = 16 << 20 };

void websocket_set_owner(WebSocket *socket, void *owner)
{
    socket->link = owner;
}

bool websocket_send(WebSocket *socket, const uint8_t *bytes, size_t size)
{
    Simulation *sim = socket->sim;
    crypto_generichash_update(&sim->digest, bytes, size);
    bot_receive(sim, &sim->bots[socket->character], bytes, size);
    return true;
}

bool websocket_is_backed_up(const WebSocket *socket)
{
    (void)socket;
    return false;
}

void websocket_close(WebSocket *socket, Pb__Close code)
{
    Simulation *sim = socket->sim;
    expect(sim,
           code != PB__CLOSE__CLOSE_DAMAGED &&
               (code == PB__CLOSE__CLOSE_MALFORMED) == socket->has_sent_garbage,
           "character %" PRIu64 " was closed with %d", socket->character, code);
    socket->link = NULL;
    replies_excuse(sim, socket->character);
    bot_lose_socket(sim, &sim->bots[socket->character]);
}

static Link *link_of(const Simulation *sim, uint64_t character)
{
    return table_get(&sim->sockets.board.by_character, character);
}

Link *sockets_link(const Simulation *sim, uint64_t character)
{
    Link *link = link_of(sim, character);
    return link && link->socket ? link : NULL;
}

void sockets_connect(Simulation *sim, uint64_t character)
{
    Link *link = link_of(sim, character);
    if (!link)
        link = link_create(&sim->sockets.board, character, 0);
    WebSocket *socket = sim->sockets.pairs[character];
    socket += socket == link->socket;
    *socket = (WebSocket){.sim = sim, .character = character};
    link_attach(link, socket,
                (Credentials){.session = {.account = (int64_t)character, .expires_ms = INT64_MAX}});
}

void sockets_disconnect(Simulation *sim, uint64_t character)
{
    link_dismiss(sockets_link(sim, character), PB__CLOSE__CLOSE_NONE);
}

void sockets_sever(Simulation *sim, uint64_t character)
{
    Link *link = link_of(sim, character);
    if (link && link->socket)
        websocket_close(link->socket, PB__CLOSE__CLOSE_NONE);
    if (link)
        link_destroy(link);
}

void sockets_close_zone(Simulation *sim, Address zone)
{
    for (uint64_t character = 1; character <= CHARACTERS; character++) {
        const Link *link = sockets_link(sim, character);
        if (link && link->zone == zone && link->state == LINK_PLAYING)
            sockets_disconnect(sim, character);
    }
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Simulation *sim = context;
    const Running *sender = zones_find(sim, letter->from);
    /* A forsaken zone reaches only those who were already playing there. */
    bool is_barred = sender && sender->is_forsaken && letter->kind_case == PB__LETTER__KIND_JOINED;
    if (!is_barred && !crossings_lose(sim, letter))
        switchboard_read(&sim->sockets.board, letter);
}

void sockets_run(Simulation *sim)
{
    Sockets *sockets = &sim->sockets;
    if (!sockets->mailbox)
        return;
    sockets->loop.time = (uint64_t)sim->now_ms;
    mailbox_drain(sockets->mailbox, read_letter, sim);
    if (sim->now_ms < sockets->tends_ms)
        return;
    sockets->tends_ms = sim->now_ms + LINK_RESEND_MS;
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        if (link_of(sim, character))
            link_tend(link_of(sim, character), 0);
}

void sockets_open(Simulation *sim)
{
    Sockets *sockets = &sim->sockets;
    sockets->mailbox = mailbox_open(sim->bus, address_at(GATEWAY_NODE, ADDRESS_GATEWAY),
                                    MAILBOX_BYTES, NULL, NULL);
    sockets->board.loop = &sockets->loop;
    sockets->board.bus = crossings_connect(sim);
}

void sockets_stop(Simulation *sim)
{
    Sockets *sockets = &sim->sockets;
    mailbox_close(sockets->mailbox);
    sockets->mailbox = NULL;
    for (uint64_t character = 1; character <= CHARACTERS; character++)
        sockets_sever(sim, character);
    table_free(&sockets->board.by_character);
    table_free(&sockets->board.by_connection);
    arena_free(&sockets->board.arena);
    bus_destroy(sockets->board.bus);
}
