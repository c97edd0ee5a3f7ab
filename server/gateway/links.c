#include "gateway/links.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/table.h"
#include "gateway/websocket.h"
#include "protocol/message.h"

enum {
    MAILBOX_BYTES = 16 << 20,
    RESEND_MS = 1000,
    BEHIND_MAX_MS = 10000,
    SPARE_SOCKETS = 32, /* beyond the players' own, for those that are closing */
};

typedef enum { LINK_LOCATING, LINK_JOINING, LINK_PLAYING, LINK_LEAVING } LinkState;

/* One for each character, so that a newer socket takes over the older one's. */
typedef struct {
    Links *links;
    Session session;
    uint64_t connection;
    WebSocket *socket; /* NULL while leaving */
    LinkState state;
    Address zone;    /* the last to say that it held the character */
    bool to_safety;  /* The character's own zone was full. */
    bool redirected; /* since it last joined */
    int64_t resends_ms;

    bool awaits_view;  /* Updates mean nothing to the client until a fresh view. */
    int64_t behind_ms; /* since when it has not been reading, or 0 */
} Link;

struct Links {
    uv_loop_t *loop;
    Bus *bus;
    Mailbox *mailbox;
    uv_async_t letters_posted;
    uv_timer_t timer;
    WebSockets *sockets;
    size_t players_max;
    Table by_character, by_connection;
    uint64_t connections;
    Arena arena; /* for one message at a time */
};

static int64_t now_ms(const Links *links)
{
    return (int64_t)uv_now(links->loop);
}

static Pb__Seat seat_of(const Link *link)
{
    Pb__Seat seat = PB__SEAT__INIT;
    seat.character = (uint64_t)link->session.account;
    seat.connection = link->connection;
    return seat;
}

static void announce(const Link *link, Address zone)
{
    Pb__Presence presence = PB__PRESENCE__INIT;
    presence.character = (uint64_t)link->session.account;
    presence.zone = zone;
    bus_post(link->links->bus, ADDRESS_SOCIAL,
             LETTER(PRESENCE, presence, &presence, ADDRESS_GATEWAY));
}

static void enter(Link *link)
{
    table_put(&link->links->by_character, (uint64_t)link->session.account, link);
    table_put(&link->links->by_connection, link->connection, link);
}

static void destroy(Link *link)
{
    table_remove(&link->links->by_character, (uint64_t)link->session.account);
    table_remove(&link->links->by_connection, link->connection);
    free(link);
}

static void locate(Link *link)
{
    link->state = LINK_LOCATING;
    link->resends_ms = now_ms(link->links) + RESEND_MS;
    Pb__Seat seat = seat_of(link);
    bus_post(link->links->bus, ADDRESS_STORE, LETTER(LOCATE, locate, &seat, ADDRESS_GATEWAY));
}

/* May destroy the link. */
static void leave(Link *link)
{
    link->resends_ms = now_ms(link->links) + RESEND_MS;
    Pb__Seat seat = seat_of(link);
    if (bus_post(link->links->bus, link->zone, LETTER(LEAVE, leave, &seat, ADDRESS_GATEWAY)) ==
        POST_NO_SUCH_ADDRESS)
        destroy(link);
}

static void socket_closed(void *owner)
{
    Link *link = owner;
    link->socket = NULL;
    link->state = LINK_LEAVING;
    announce(link, ADDRESS_NONE);
    leave(link);
}

static void dismiss(Link *link, Pb__Close code)
{
    websocket_close(link->socket, code);
    socket_closed(link);
}

/* A reader that falls behind is sent nothing more, and gets a fresh view when it has caught up. */
static void send_bytes(Link *link, ProtobufCBinaryData update)
{
    if (websocket_send(link->socket, update.data, update.len))
        return;
    link->awaits_view = true;
    if (!link->behind_ms)
        link->behind_ms = now_ms(link->links);
}

static void send_refusal(Link *link, const Pb__Command *command, Pb__Refusal__Reason reason)
{
    Pb__Refusal refusal = PB__REFUSAL__INIT;
    refusal.sequence = command->sequence;
    refusal.reason = reason;
    Pb__Update update = PB__UPDATE__INIT;
    update.refusals = (Pb__Refusal *[]){&refusal};
    update.n_refusals = 1;
    send_bytes(link, message_pack(&update.base, &link->links->arena));
}

static void send_pong(Link *link, uint32_t ping)
{
    Pb__Update update = PB__UPDATE__INIT;
    update.pong = ping;
    send_bytes(link, message_pack(&update.base, &link->links->arena));
}

static void forward(Link *link, Pb__Command *command)
{
    Pb__Order order = PB__ORDER__INIT;
    order.character = (uint64_t)link->session.account;
    order.connection = link->connection;
    order.command = command;
    if (bus_post_quietly(link->links->bus, link->zone,
                         LETTER(ORDER, order, &order, ADDRESS_GATEWAY)) != POST_OK)
        send_refusal(link, command, PB__REFUSAL__REASON__BUSY);
}

static void socket_received(void *owner, const uint8_t *bytes, size_t size)
{
    Link *link = owner;
    Arena *arena = &link->links->arena;
    Pb__Command *command = message_unpack(&pb__command__descriptor, bytes, size, arena);
    if (!command)
        dismiss(link, PB__CLOSE__CLOSE_MALFORMED);
    else if (command->kind_case == PB__COMMAND__KIND_PING)
        send_pong(link, command->ping);
    else if (link->state != LINK_PLAYING)
        send_refusal(link, command, PB__REFUSAL__REASON__NOT_IN_WORLD);
    else
        forward(link, command);
    arena_reset(arena);
}

static void deliver(Links *links, const Pb__Deliveries *deliveries)
{
    for (size_t i = 0; i < deliveries->n_items; i++) {
        const Pb__Delivery *delivery = deliveries->items[i];
        Link *link = table_get(&links->by_connection, delivery->connection);
        if (!link || !link->socket || (link->awaits_view && !delivery->fresh))
            continue;
        link->awaits_view = false;
        send_bytes(link, delivery->update);
    }
}

static void located(Links *links, const Pb__Join *place)
{
    Link *link = table_get(&links->by_connection, place->connection);
    if (!link || link->state != LINK_LOCATING)
        return;
    link->state = LINK_JOINING;
    Pb__Join join = *place;
    join.to_safety = link->to_safety;
    bus_post(links->bus, ADDRESS_HOST, LETTER(JOIN, join, &join, ADDRESS_GATEWAY));
}

/* For a socket that went, and was forgotten, while its join was on the way. */
static Link *recall(Links *links, const Pb__Seat *seat)
{
    Link *link = mem_new(Link);
    link->links = links;
    link->session.account = (int64_t)seat->character;
    link->connection = seat->connection;
    link->state = LINK_LEAVING;
    enter(link);
    return link;
}

static void joined(Links *links, const Pb__Seat *seat, Address zone)
{
    Link *link = table_get(&links->by_character, seat->character);
    if (!link)
        link = recall(links, seat);
    link->zone = zone;
    if (!link->socket) {
        leave(link);
        return;
    }
    if (link->connection != seat->connection)
        return; /* The newer socket's own join follows. */
    link->state = LINK_PLAYING;
    link->to_safety = link->redirected = false;
    announce(link, zone);
}

static void redirected(Links *links, const Pb__Redirect *redirect, Address zone)
{
    Link *link = table_get(&links->by_connection, redirect->connection);
    bool is_news = link && (link->state == LINK_JOINING ||
                            (link->state == LINK_PLAYING && link->zone == zone));
    if (!is_news)
        return;
    if (redirect->full && link->to_safety) {
        dismiss(link, PB__CLOSE__CLOSE_FULL);
        return;
    }
    link->state = LINK_JOINING;
    link->to_safety |= redirect->full;
    /* One who is turned away again waits for the next resend, rather than spin. */
    if (redirect->full || !link->redirected)
        locate(link);
    link->redirected = true;
}

static void left(Links *links, const Pb__Seat *seat, Address zone)
{
    Link *link = table_get(&links->by_connection, seat->connection);
    if (link && link->state == LINK_LEAVING && link->zone == zone)
        destroy(link);
}

static void end_sessions(Links *links, const Pb__EndSessions *ended)
{
    Link *link = table_get(&links->by_character, ended->account);
    if (!link || !link->socket)
        return;
    uint64_t session = (uint64_t)link->session.id;
    if (ended->session ? session == ended->session : session != ended->spared)
        dismiss(link, PB__CLOSE__CLOSE_SESSION_ENDED);
}

static void read_letter(void *context, const Pb__Letter *letter)
{
    Links *links = context;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_DELIVERIES:
        deliver(links, letter->deliveries);
        break;
    case PB__LETTER__KIND_LOCATED:
        located(links, letter->located);
        break;
    case PB__LETTER__KIND_JOINED:
        joined(links, letter->joined, letter->from);
        break;
    case PB__LETTER__KIND_REDIRECT:
        redirected(links, letter->redirect, letter->from);
        break;
    case PB__LETTER__KIND_LEFT:
        left(links, letter->left, letter->from);
        break;
    case PB__LETTER__KIND_END_SESSIONS:
        end_sessions(links, letter->end_sessions);
        break;
    default:
        break;
    }
}

static void read_letters(uv_async_t *handle)
{
    Links *links = handle->data;
    mailbox_drain(links->mailbox, read_letter, links);
}

static void wake_loop(void *handle)
{
    uv_async_send(handle);
}

/* Joining again is how a fresh view is asked for. May destroy the link. */
static void tend(Link *link, int64_t wall_ms)
{
    int64_t now = now_ms(link->links);
    if (link->socket && !websocket_is_backed_up(link->socket))
        link->behind_ms = 0;

    if (link->state == LINK_LEAVING) {
        if (now >= link->resends_ms)
            leave(link);
    } else if (wall_ms >= link->session.expires_ms) {
        dismiss(link, PB__CLOSE__CLOSE_SESSION_ENDED);
    } else if (link->behind_ms) {
        if (now - link->behind_ms >= BEHIND_MAX_MS)
            dismiss(link, PB__CLOSE__CLOSE_STALLED);
    } else if ((link->state != LINK_PLAYING || link->awaits_view) && now >= link->resends_ms) {
        locate(link);
    }
}

/* A copy of the list, since visiting a link may destroy it. It ends with NULL. */
static Link **list_links(Links *links)
{
    Link **list = mem_alloc(links->by_character.count + 1, sizeof *list);
    size_t cursor = 0;
    for (Link **next = list; (*next = table_next(&links->by_character, &cursor));)
        next++;
    return list;
}

static void tend_all(uv_timer_t *timer)
{
    int64_t wall_ms = clock_wall_ms();
    Link **list = list_links(timer->data);
    for (Link **link = list; *link; link++)
        tend(*link, wall_ms);
    free(list);
}

bool links_accept(Links *links, int fd, const char *key, Session session)
{
    if (websockets_count(links->sockets) >= links->players_max + SPARE_SOCKETS)
        return false;
    Link *link = table_get(&links->by_character, (uint64_t)session.account);
    bool is_new = !link;
    if (is_new)
        link = mem_new(Link);
    WebSocket *socket = websocket_adopt(links->sockets, fd, key, link);
    /* A page cannot read why an upgrade was refused, but it can read a close code. */
    if (!socket || (is_new && links->by_character.count >= links->players_max)) {
        if (socket)
            websocket_close(socket, PB__CLOSE__CLOSE_FULL);
        if (is_new)
            free(link);
        return socket;
    }

    if (link->socket)
        websocket_close(link->socket, PB__CLOSE__CLOSE_REPLACED);
    table_remove(&links->by_connection, link->connection);
    *link = (Link){
        .links = links,
        .session = session,
        .connection = ++links->connections,
        .socket = socket,
        .zone = link->zone,
        .awaits_view = true,
    };
    enter(link);
    locate(link);
    return true;
}

Links *links_start(uv_loop_t *loop, Bus *bus, size_t players_max)
{
    WebSockets *sockets =
        websockets_start(loop, (WebSocketHandlers){socket_received, socket_closed});
    if (!sockets)
        return NULL;
    Links *links = mem_new(Links);
    *links = (Links){.loop = loop, .bus = bus, .sockets = sockets, .players_max = players_max};
    uv_async_init(loop, &links->letters_posted, read_letters);
    uv_timer_init(loop, &links->timer);
    links->letters_posted.data = links->timer.data = links;
    uv_timer_start(&links->timer, tend_all, RESEND_MS, RESEND_MS);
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

    Link **list = list_links(links);
    for (Link **link = list; *link; link++) {
        if ((*link)->socket)
            websocket_close((*link)->socket, PB__CLOSE__CLOSE_RESTARTING);
        destroy(*link);
    }
    free(list);
    websockets_stop(links->sockets);
}

void links_free(Links *links)
{
    websockets_free(links->sockets);
    table_free(&links->by_character);
    table_free(&links->by_connection);
    arena_free(&links->arena);
    free(links);
}
