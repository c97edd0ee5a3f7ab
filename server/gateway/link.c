#include "gateway/link.h"

#include "base/memory.h"
#include "gateway/relay.h"

enum { BEHIND_MAX_MS = 10000, SILENT_RESENDS_MAX = 1 };
enum { DEPARTURE_COST_MS = 2, DEPARTURE_SLACK_MS = 400, DEPARTURE_WAIT_MAX_MS = 10000 };

static int64_t now_ms(const Link *link)
{
    return (int64_t)uv_now(link->board->loop);
}

static Pb__Seat seat_of(const Link *link)
{
    Pb__Seat seat = PB__SEAT__INIT;
    seat.character = (uint64_t)link->session.account;
    seat.connection = link->connection;
    return seat;
}

static void announce(Link *link, Address zone)
{
    Pb__Presence presence = PB__PRESENCE__INIT;
    presence.character = (uint64_t)link->session.account;
    presence.zone = zone;
    presence.connection = link->connection;
    link->announced =
        bus_post(link->board->bus, ADDRESS_SOCIAL,
                 LETTER(PRESENCE, presence, &presence, link_sender(link))) != POST_FULL;
}

static PostResult request(Link *link, Address to, const Pb__Letter *letter)
{
    link->resends_ms = now_ms(link) + LINK_RESEND_MS;
    return bus_post(link->board->bus, to, letter);
}

static Pb__Join join_of(const Link *link)
{
    Pb__Join join = PB__JOIN__INIT;
    join.character = (uint64_t)link->session.account;
    join.connection = link->connection;
    join.gateway = bus_node(link->board->bus);
    return join;
}

static void join_at(Link *link, const Pb__Join *place)
{
    link->state = LINK_JOINING;
    Pb__Join join = join_of(link);
    join.zone = place->zone;
    join.safe_zone = place->safe_zone;
    join.playtest = link->playtest;
    join.to_safety = link->to_safety;
    join.pass = (ProtobufCBinaryData){link->pass.size, link->pass.bytes};
    request(link, ADDRESS_HOST, LETTER(JOIN, join, &join, link_sender(link)));
}

static void ask_store(Link *link)
{
    Pb__Seat seat = seat_of(link);
    seat.session = link->is_doubted ? link->session.id : 0;
    request(link, ADDRESS_STORE, LETTER(LOCATE, locate, &seat, link_sender(link)));
}

static void locate(Link *link)
{
    link->state = LINK_LOCATING;
    if (link->playtest)
        join_at(link, &(Pb__Join)PB__JOIN__INIT);
    else
        ask_store(link);
}

static PostResult withdraw_older_socket(Link *link, uint64_t connection, Address zone)
{
    Pb__Seat seat = seat_of(link);
    seat.connection = connection;
    return bus_post(link->board->bus, zone, LETTER(LEAVE, leave, &seat, link_sender(link)));
}

/* No join will take the character from a zone on the other side, so that has to be told. */
static void leave_former_zone(Link *link)
{
    if (link->former_zone && withdraw_older_socket(link, link->former_connection,
                                                   link->former_zone) == POST_NO_SUCH_ADDRESS)
        link->former_zone = ADDRESS_NONE;
}

/* Not until social knows, or it would hold the player online for good. Leaving is repeated. */
static void finish(Link *link)
{
    if (!link->announced)
        announce(link, ADDRESS_NONE);
    if (link->announced && !link->former_zone)
        link_destroy(link);
}

static void leave(Link *link)
{
    Pb__Seat seat = seat_of(link);
    if (request(link, link->zone, LETTER(LEAVE, leave, &seat, link_sender(link))) ==
        POST_NO_SUCH_ADDRESS)
        finish(link);
}

/* Brings a fresh view from the zone that holds the character, without troubling the store. */
static void join_again(Link *link)
{
    Pb__Join join = join_of(link);
    request(link, link->zone, LETTER(JOIN, join, &join, link_sender(link)));
}

Link *link_create(Switchboard *board, uint64_t character, uint64_t connection)
{
    Link *link = mem_new(Link);
    *link = (Link){board, {.account = (int64_t)character}, connection, .state = LINK_LEAVING};
    table_put(&board->by_character, character, link);
    table_put(&board->by_connection, connection, link);
    return link;
}

void link_destroy(Link *link)
{
    table_remove(&link->board->by_character, (uint64_t)link->session.account);
    table_remove(&link->board->by_connection, link->connection);
    buffer_free(&link->pass);
    free(link);
}

void link_attach(Link *link, WebSocket *socket, Credentials credentials)
{
    Switchboard *board = link->board;
    if (credentials.connection && credentials.connection < link->connection) {
        websocket_close(socket, PB__CLOSE__CLOSE_REPLACED); /* A newer one has overtaken it. */
        return;
    }
    bool changes_sides = credentials.playtest != link->playtest;
    bool was_playing = link->state == LINK_PLAYING && !changes_sides;
    if (changes_sides) {
        link->former_connection = link->connection;
        link->former_zone = link->zone ? link->zone : link->former_zone;
        link->zone = ADDRESS_NONE;
        leave_former_zone(link);
    }
    if (link->socket)
        websocket_close(link->socket, PB__CLOSE__CLOSE_REPLACED);
    table_remove(&board->by_connection, link->connection);
    buffer_free(&link->pass);
    *link = (Link){board,
                   credentials.session,
                   credentials.connection ? credentials.connection : ++board->connections,
                   socket,
                   .zone = link->zone,
                   .is_doubted = credentials.connection != 0,
                   .playtest = credentials.playtest,
                   .former_connection = link->former_connection,
                   .former_zone = link->former_zone,
                   .awaits_view = true};
    table_put(&board->by_connection, link->connection, link);
    websocket_set_owner(socket, link);
    link->state = LINK_JOINING;
    if (was_playing)
        join_again(link);
    else
        locate(link);
}

void link_located(Link *link, const Pb__Join *place)
{
    link->is_doubted &= place->session == PB__JOIN__SESSION__UNASKED;
    if (place->session == PB__JOIN__SESSION__ENDED && link->socket)
        link_dismiss(link, PB__CLOSE__CLOSE_SESSION_ENDED);
    else if (link->state == LINK_LOCATING)
        join_at(link, place);
}

void link_mend(Link *link, Node node)
{
    if (node == address_node(ADDRESS_STORE)) {
        link->is_doubted = true;
        if (link->state == LINK_PLAYING)
            announce(link, link->zone);
    } else if (link->state == LINK_PLAYING && address_node(link->zone) == node) {
        /* The zone hears of the gap too, and sends a view without being asked. */
        link->awaits_view = true;
        link->resends_ms = now_ms(link) + LINK_RESEND_MS;
    }
}

static bool went_with(Address zone, Address gone)
{
    return zone == gone || address_at(address_node(zone), ADDRESS_NONE) == gone;
}

void link_desert(Link *link, Address gone)
{
    if (went_with(link->former_zone, gone))
        link->former_zone = ADDRESS_NONE;
    if (!went_with(link->zone, gone))
        return;
    link->zone = ADDRESS_NONE;
    if (link->state == LINK_PLAYING)
        locate(link);
}

void link_joined(Link *link, uint64_t connection, Address zone)
{
    /* Following it would send commands to a zone that has not heard of this socket. */
    if ((link->state == LINK_PLAYING && connection != link->connection) ||
        (link->former_connection && connection <= link->former_connection)) {
        withdraw_older_socket(link, connection, zone);
        return;
    }
    /* One that has been replaced may not know it yet. */
    if (link->state == LINK_PLAYING && zone != link->zone)
        return;
    link->zone = zone;
    if (link->state == LINK_LEAVING) {
        leave(link);
    } else if (connection == link->connection) { /* If not, the newer socket's join follows. */
        link->state = LINK_PLAYING;
        link->to_safety = link->redirected = false;
        link->resends = 0;
        buffer_free(&link->pass);
        announce(link, zone);
    }
}

void link_redirected(Link *link, const Pb__Redirect *redirect, Address zone)
{
    if (redirect->cause == PB__REDIRECT__CAUSE__REPLACED && link->socket) {
        link_dismiss(link, PB__CLOSE__CLOSE_REPLACED);
        return;
    }
    bool is_news =
        link->state == LINK_JOINING || (link->state == LINK_PLAYING && link->zone == zone);
    if (!is_news)
        return;
    if (redirect->cause == PB__REDIRECT__CAUSE__PLAYTEST_OVER) {
        link_dismiss(link, PB__CLOSE__CLOSE_PLAYTEST_OVER);
        return;
    }
    if (redirect->pass.len) {
        link->pass.size = 0;
        buffer_append(&link->pass, redirect->pass.data, redirect->pass.len);
    }
    bool full = redirect->cause == PB__REDIRECT__CAUSE__FULL;
    if (redirect->cause == PB__REDIRECT__CAUSE__DAMAGED || (full && link->to_safety)) {
        link_dismiss(link, full ? PB__CLOSE__CLOSE_FULL : PB__CLOSE__CLOSE_DAMAGED);
        return;
    }
    link->state = LINK_JOINING;
    link->to_safety = full;
    /* One who is turned away again waits for the next resend, rather than spin. */
    if (full || !link->redirected)
        locate(link);
    link->redirected = true;
}

void link_left(Link *link, Address zone)
{
    if (link->former_zone == zone)
        link->former_zone = ADDRESS_NONE;
    if (link->state == LINK_LEAVING && link->zone == zone)
        finish(link);
}

/* Thousands may drop at once. Their saves are spread out, and most are back before their turn. */
static void leave_in_turn(Link *link)
{
    Rate *departures = &link->board->departures;
    int64_t wait_ms = rate_wait_ms(*departures, now_ms(link), DEPARTURE_SLACK_MS);
    if (wait_ms < DEPARTURE_WAIT_MAX_MS)
        rate_charge(departures, now_ms(link), DEPARTURE_COST_MS);
    if (wait_ms)
        link->resends_ms = now_ms(link) + wait_ms;
    else
        leave(link);
}

static void detach(Link *link)
{
    link->socket = NULL;
    link->state = LINK_LEAVING;
    announce(link, ADDRESS_NONE);
}

void link_socket_closed(Link *link)
{
    detach(link);
    leave_in_turn(link);
}

void link_dismiss(Link *link, Pb__Close code)
{
    websocket_close(link->socket, code);
    detach(link);
    leave(link);
}

/* Entering a zone takes a write. One who is kept waiting for it has no vitals to say why. */
static void locate_again(Link *link)
{
    if (link->resends++ >= SILENT_RESENDS_MAX)
        relay_refusal(link, 0, PB__REFUSAL__REASON__PAUSED);
    locate(link);
}

static void resend(Link *link)
{
    if (link->state == LINK_LEAVING)
        leave(link);
    else if (link->state != LINK_PLAYING)
        locate_again(link);
    else if (link->awaits_view && !link->behind_ms)
        join_again(link);
    else if (!link->announced)
        announce(link, link->zone);
    else if (link->is_doubted)
        ask_store(link);
}

void link_tend(Link *link, int64_t wall_ms)
{
    if (!link->socket || !websocket_is_backed_up(link->socket))
        link->behind_ms = 0;
    leave_former_zone(link);

    if (link->socket && wall_ms >= link->session.expires_ms)
        link_dismiss(link, PB__CLOSE__CLOSE_SESSION_ENDED);
    else if (link->behind_ms && now_ms(link) - link->behind_ms >= BEHIND_MAX_MS)
        link_dismiss(link, PB__CLOSE__CLOSE_STALLED);
    else if (now_ms(link) >= link->resends_ms)
        resend(link);
}
