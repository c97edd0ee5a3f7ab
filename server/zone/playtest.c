#include "zone/playtest.h"

#include "base/clock.h"
#include "base/thread.h"
#include "protocol/bounds.h"
#include "protocol/message.h"
#include "zone/doubles.h"
#include "zone/host.h"

enum {
    EMPTY_MS = 60000,  /* so that a builder can reload the page */
    RECHECK_MS = 1000, /* of each builder's role, and of any mute */
    PLAYTEST_INSTANCES_MAX = 16,
};

/* Those whom its zones write to. */
static const Address INSIDE[] = {ADDRESS_STORE, ADDRESS_SOCIAL, ADDRESS_GATEWAY};

struct Playtest {
    Bus *outside;
    Address address;
    Mailbox *mailbox, *inside[COUNT_OF(INSIDE)];
    pthread_t thread;
    bool stopping;

    Library *library;
    Host *host;
    Copies copies;
    char *start_zone;
    Tile start;
    int64_t rechecks_ms, ends_ms;
};

static PostResult post_outside(Playtest *playtest, Address to, const Pb__Letter *letter)
{
    Pb__Letter own = *letter;
    own.from = playtest->address;
    return bus_post(playtest->outside, to, &own);
}

static Address gateway_of(const Copy *copy)
{
    return address_at(copy->gateway, ADDRESS_GATEWAY);
}

/* Builders are few, and a gateway passes over what is not for its own sockets. */
static void post_to_gateways(Playtest *playtest, const Pb__Letter *letter)
{
    Copy *const *list = playtest->copies.list.items;
    for (size_t i = 0; i < playtest->copies.list.count; i++) {
        bool is_first = !list[i]->is_double;
        for (size_t j = 0; is_first && j < i; j++)
            is_first = list[j]->is_double || list[j]->gateway != list[i]->gateway;
        if (is_first)
            post_outside(playtest, gateway_of(list[i]), letter);
    }
}

static Tile tile_of(const Pb__Place *place)
{
    return (Tile){(int32_t)place->x, (int32_t)place->y};
}

/* What comes from outside. */

static void ask_for_original(Playtest *playtest, const Copy *copy)
{
    post_outside(playtest, ADDRESS_STORE, LETTER(COPY, copy, copy->character, ADDRESS_NONE));
}

static void join(Playtest *playtest, const Pb__Join *request)
{
    Copy *copy = copies_find(&playtest->copies, request->character);
    if (!copy)
        copy = copies_add(&playtest->copies, request->character);
    if (request->connection < copy->connection)
        return;
    copy->gateway = request->gateway;
    copy->connection = request->connection;
    if (copy->is_admitted)
        copies_send_in(&playtest->copies, copy, request->to_safety);
    else
        ask_for_original(playtest, copy);
}

static void turn_away(Playtest *playtest, Copy *copy)
{
    Pb__Redirect redirect = PB__REDIRECT__INIT;
    redirect.connection = copy->connection;
    redirect.cause = PB__REDIRECT__CAUSE__PLAYTEST_OVER;
    post_outside(playtest, gateway_of(copy), LETTER(REDIRECT, redirect, &redirect, ADDRESS_NONE));
    copies_send_out(&playtest->copies, copy, copy->connection);
}

static void hear_of_original(Playtest *playtest, const Pb__Claimed *original)
{
    Copies *copies = &playtest->copies;
    Copy *copy = copies_find(copies, original->character);
    if (!copy->connection)
        return;
    bool was_admitted = copy->is_admitted;
    copy->is_admitted = original->granted;
    if (!original->granted) {
        turn_away(playtest, copy);
        return;
    }
    if (copy->zone)
        copies_set_standing(copies, copy, original->standing);
    else
        copies_fill(copies, copy, original, playtest->start_zone, playtest->start);
    if (!was_admitted)
        copies_send_in(copies, copy, false);
}

static void leave(Playtest *playtest, Address gateway, Pb__Seat *seat)
{
    Copy *copy = copies_find(&playtest->copies, seat->character);
    if (copy)
        copies_send_out(&playtest->copies, copy, seat->connection);
    post_outside(playtest, gateway, LETTER(LEFT, left, seat, ADDRESS_NONE));
}

static void mend_gateway(Copies *copies, Node gateway, bool has_gone)
{
    for (size_t i = 0; i < copies->list.count; i++) {
        Copy *copy = copies->list.items[i];
        if (copy->is_double || copy->gateway != gateway || !copy->connection)
            continue;
        if (has_gone)
            copies_send_out(copies, copy, copy->connection);
        else if (copy->is_admitted)
            copies_send_in(copies, copy, false);
    }
}

static void place_doubles(Copies *copies, const Pb__Playtest *request)
{
    const Copy *builder = copies_find(copies, request->builder);
    if (!builder || !builder->is_admitted)
        return;
    if (request->place)
        doubles_add(copies, builder, tile_of(request->place));
    else
        doubles_dismiss(copies, 0);
}

static void read_from_outside(void *context, const Pb__Letter *letter)
{
    Playtest *playtest = context;
    Copies *copies = &playtest->copies;
    const Copy *copy = NULL;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_ORDER:
        if ((copy = copies_find(copies, letter->order->character)))
            bus_post_quietly(copies->bus, copy->address,
                             LETTER(ORDER, order, letter->order, ADDRESS_GATEWAY));
        break;
    case PB__LETTER__KIND_JOIN:
        join(playtest, letter->join);
        break;
    case PB__LETTER__KIND_LEAVE:
        leave(playtest, letter->from, letter->leave);
        break;
    case PB__LETTER__KIND_GAP:
        mend_gateway(copies, letter->gap, false);
        break;
    case PB__LETTER__KIND_GONE:
        mend_gateway(copies, address_node(letter->gone), true);
        break;
    case PB__LETTER__KIND_CLAIMED:
        hear_of_original(playtest, letter->claimed);
        break;
    case PB__LETTER__KIND_DOUBLES:
        place_doubles(copies, letter->doubles);
        break;
    case PB__LETTER__KIND_TELL:
    case PB__LETTER__KIND_BRIEFINGS:
        bus_post(copies->bus, ADDRESS_HOST, letter);
        break;
    case PB__LETTER__KIND_STOP:
        playtest->stopping = true;
        break;
    default:
        break;
    }
}

/* What its zones send. */

static void joined(Playtest *playtest, const Pb__Letter *letter)
{
    Copy *copy = copies_find(&playtest->copies, letter->joined->character);
    if (!copy)
        return;
    copy->address = letter->from;
    if (!copy->connection)
        copies_send_out(&playtest->copies, copy, letter->joined->connection);
    else if (!copy->is_double)
        post_outside(playtest, gateway_of(copy), letter);
}

/* Friends and parties see where a builder is, and may not learn of the draft that way. */
static void hide_whereabouts(Pb__PartyMember *member)
{
    if (!member)
        return;
    member->zone = message_text("");
    member->zone_name = message_text("Play-test");
}

static void brief_double(Playtest *playtest, Address zone, const Pb__Attendance *attendance)
{
    Pb__Briefing briefing = PB__BRIEFING__INIT, *list = &briefing;
    briefing.character = attendance->character;
    briefing.question = attendance->question;
    Pb__Briefings briefings = PB__BRIEFINGS__INIT;
    briefings.briefings = &list;
    briefings.n_briefings = 1;
    bus_post(playtest->copies.bus, zone, LETTER(BRIEFINGS, briefings, &briefings, ADDRESS_SOCIAL));
}

static void pass_on_muster(Playtest *playtest, const Pb__Letter *letter)
{
    Pb__Muster *muster = letter->muster;
    size_t kept = 0;
    for (size_t i = 0; i < muster->n_attendances; i++) {
        Pb__Attendance *attendance = muster->attendances[i];
        const Copy *copy = copies_find(&playtest->copies, attendance->character);
        hide_whereabouts(attendance->member);
        if (copy && copy->is_double)
            brief_double(playtest, letter->from, attendance);
        else if (copy && copy->connection)
            muster->attendances[kept++] = attendance;
    }
    muster->n_attendances = kept;
    post_outside(playtest, ADDRESS_SOCIAL, letter);
}

/* A report takes in what was said in the same zone, which the real one of that key is not. */
static void pass_on_speech(Playtest *playtest, const Pb__Letter *letter)
{
    Pb__Speech speech = *letter->speech;
    speech.zone = mem_format("%s (play-test)", speech.zone);
    post_outside(playtest, ADDRESS_SOCIAL, LETTER(SPEECH, speech, &speech, ADDRESS_NONE));
    free(speech.zone);
}

static void read_from_inside(void *context, const Pb__Letter *letter)
{
    Playtest *playtest = context;
    switch (letter->kind_case) {
    case PB__LETTER__KIND_DELIVERIES:
    case PB__LETTER__KIND_REDIRECT:
        post_to_gateways(playtest, letter);
        break;
    case PB__LETTER__KIND_JOINED:
        joined(playtest, letter);
        break;
    case PB__LETTER__KIND_SPEECH:
        pass_on_speech(playtest, letter);
        break;
    case PB__LETTER__KIND_PETITION:
        hide_whereabouts(letter->petition->member);
        post_outside(playtest, ADDRESS_SOCIAL, letter);
        break;
    case PB__LETTER__KIND_MUSTER:
        pass_on_muster(playtest, letter);
        break;
    default:
        copies_answer(&playtest->copies, letter);
        break;
    }
}

static void recheck(Playtest *playtest, int64_t now_ms)
{
    playtest->rechecks_ms = now_ms + RECHECK_MS;
    for (size_t i = 0; i < playtest->copies.list.count; i++) {
        const Copy *copy = playtest->copies.list.items[i];
        if (copy->connection && copy->is_admitted) {
            ask_for_original(playtest, copy);
            playtest->ends_ms = now_ms + EMPTY_MS;
        }
    }
    if (now_ms >= playtest->ends_ms)
        post_outside(playtest, bus_own(playtest->outside, ADDRESS_HOST),
                     LETTER(IDLE, idle, 0, ADDRESS_NONE));
}

static void *run(void *context)
{
    Playtest *playtest = context;
    while (!playtest->stopping) {
        int64_t now_ms = clock_steady_ms();
        if (now_ms >= playtest->rechecks_ms)
            recheck(playtest, now_ms);
        /* Those who post to a zone count on it to look by its next tick. */
        mailbox_wait(playtest->mailbox, now_ms + TICK_MS);
        mailbox_drain(playtest->mailbox, read_from_outside, playtest);
        for (size_t i = 0; i < COUNT_OF(INSIDE); i++)
            mailbox_drain(playtest->inside[i], read_from_inside, playtest);
        arena_reset(&playtest->copies.scratch);
    }
    return NULL;
}

static void wake(void *mailbox)
{
    mailbox_wake(mailbox);
}

Playtest *playtest_start(Bus *bus, Address address, const Content *draft, const Pb__Playtest *start,
                         ZoneLimits limits)
{
    Bus *own = bus_create();
    Playtest *playtest = mem_new(Playtest);
    *playtest = (Playtest){
        .outside = bus,
        .address = address,
        .mailbox = mailbox_open(bus, address, USUAL_MAILBOX_BYTES, NULL, NULL),
        .library = library_of(draft),
        .copies.bus = own,
        .start_zone = mem_copy_text(start->zone),
        .start = tile_of(start->place),
        .ends_ms = clock_steady_ms() + EMPTY_MS,
    };
    for (size_t i = 0; i < COUNT_OF(INSIDE); i++)
        playtest->inside[i] =
            mailbox_open(own, INSIDE[i], USUAL_MAILBOX_BYTES, wake, playtest->mailbox);
    playtest->host = host_start(own, playtest->library, limits, PLAYTEST_INSTANCES_MAX);
    playtest->thread = thread_start("play-test", run, playtest);
    return playtest;
}

void playtest_finish(Playtest *playtest)
{
    host_stop(playtest->host); /* Its zones wait for this thread to answer their last saves. */
    bus_post_stop(playtest->outside, playtest->address);
    pthread_join(playtest->thread, NULL);

    for (size_t i = 0; i < COUNT_OF(INSIDE); i++)
        mailbox_close(playtest->inside[i]);
    mailbox_close(playtest->mailbox);
    bus_destroy(playtest->copies.bus);
    copies_free(&playtest->copies);
    library_close(playtest->library);
    free(playtest->start_zone);
    free(playtest);
}
