/* Hands messages to a real ferry, as NATS would, and reads the mailboxes behind it. An input is
 * Steps, each followed by its bytes. The linker puts this file in the place of the wire. */
#include "base/memory.h"
#include "cluster/channel.h"
#include "cluster/ferry.h"
#include "fuzzer.h"
#include "protocol/message.h"

enum { OUR_NODE = 1, HOME_NODE, GATEWAY_NODE, PEERS = 2 };
enum { BOXES = ADDRESS_FIRST_ZONE + 1, MAILBOX_BYTES = 1 << 20, PIECE_MAX = 256 };

typedef enum {
    ACTION_FERRY,  /* the bytes, as a bundle that the peer cuts into pieces */
    ACTION_SEND,   /* the bytes, as one message */
    ACTION_RETURN, /* The same, between the end of the peer's lease and its next. */
    ACTION_COUNT,
} Action;

typedef struct {
    uint8_t action, peer, size, piece_size;
    uint8_t lost, repeated; /* a bit for each piece, repeating after eight */
} Step;

typedef struct {
    Holder holder;
    Channel channel;
} Peer;

typedef struct {
    Bus *bus;
    Roster *roster;
    Ferry *ferry;
    Mailbox *mailboxes[BOXES];
    Peer peers[PEERS];
    Arena arena;

    /* Since the step began. */
    Buffer zone_letters; /* packed, end to end */
    bool has_heard_of_gap;
} Harbour;

static struct {
    Hearer *hear;
    void *context;
} ear;

Ear *mock_listen(Wire *wire, const char *subject, Hearer *hear,
                 void *context) __asm__("__wrap_wire_listen");
Subject mock_subject(const Wire *wire, Node node, const char *topic) __asm__("__wrap_wire_subject");
size_t mock_piece_max(const Wire *wire) __asm__("__wrap_wire_piece_max");
void mock_send(Wire *wire, const char *subject, const void *bytes,
               size_t size) __asm__("__wrap_wire_send");
/* A natsMsg is a ProtobufCBinaryData here, since a real one needs the library's threads. */
const char *mock_data(const ProtobufCBinaryData *message) __asm__("__wrap_natsMsg_GetData");
int mock_size(const ProtobufCBinaryData *message) __asm__("__wrap_natsMsg_GetDataLength");

Ear *mock_listen(Wire *wire, const char *subject, Hearer *hear, void *context)
{
    (void)wire, (void)subject;
    ear.hear = hear;
    ear.context = context;
    return NULL;
}

Subject mock_subject(const Wire *wire, Node node, const char *topic)
{
    (void)wire, (void)node, (void)topic;
    return (Subject){""};
}

size_t mock_piece_max(const Wire *wire)
{
    (void)wire;
    return PIECE_MAX;
}

void mock_send(Wire *wire, const char *subject, const void *bytes, size_t size)
{
    (void)wire, (void)subject;
    Arena arena = {0};
    const Pb__Crossing *crossing = message_unpack(&pb__crossing__descriptor, bytes, size, &arena);
    require(crossing && crossing->from == OUR_NODE, "the ferry has sent nonsense");
    arena_free(&arena);
}

const char *mock_data(const ProtobufCBinaryData *message)
{
    return (const char *)message->data;
}

int mock_size(const ProtobufCBinaryData *message)
{
    return (int)message->len;
}

static void review(void *context)
{
    Harbour *harbour = context;
    ferry_review(harbour->ferry);
}

static void note_lease(Harbour *harbour, const Holder *holder, bool is_held)
{
    roster_note(harbour->roster, lease_key_of_node(holder->role, holder->node).text,
                is_held ? holder : NULL);
}

static void open_harbour(Harbour *harbour)
{
    *harbour = (Harbour){
        .bus = bus_create(),
        .roster = roster_create(review, harbour),
        .peers = {{.holder = {HOME_NODE, .role = NODE_HOME}},
                  {.holder = {GATEWAY_NODE, .role = NODE_GATEWAY}}},
    };
    harbour->ferry = ferry_start(NULL, harbour->roster, harbour->bus, OUR_NODE);
    for (uint32_t box = ADDRESS_STORE; box < BOXES; box++) {
        Address address = box < ADDRESS_HOST ? box : bus_own(harbour->bus, box);
        harbour->mailboxes[box] = mailbox_open(harbour->bus, address, MAILBOX_BYTES, NULL, NULL);
    }
    ferry_listen(harbour->ferry);
    for (size_t i = 0; i < PEERS; i++) {
        Holder *holder = &harbour->peers[i].holder;
        holder->state = NODE_SERVING;
        snprintf(holder->protocol, sizeof holder->protocol, "%s", OUR_PROTOCOL);
        note_lease(harbour, holder, true);
    }
}

static void close_harbour(Harbour *harbour)
{
    ferry_stop(harbour->ferry);
    for (uint32_t box = ADDRESS_STORE; box < BOXES; box++)
        mailbox_close(harbour->mailboxes[box]);
    ferry_destroy(harbour->ferry);
    roster_destroy(harbour->roster);
    bus_destroy(harbour->bus);
    buffer_free(&harbour->zone_letters);
    arena_free(&harbour->arena);
}

static void read_as_zone(void *context, const Pb__Letter *letter)
{
    Harbour *harbour = context;
    message_append(&harbour->zone_letters, &letter->base);
}

static void read_as_other(void *context, const Pb__Letter *letter)
{
    Harbour *harbour = context;
    harbour->has_heard_of_gap |= letter->kind_case == PB__LETTER__KIND_GAP;
}

static void read_mailboxes(Harbour *harbour)
{
    harbour->zone_letters.size = 0;
    harbour->has_heard_of_gap = false;
    for (uint32_t box = ADDRESS_STORE; box < BOXES; box++)
        mailbox_drain(harbour->mailboxes[box],
                      box == ADDRESS_FIRST_ZONE ? read_as_zone : read_as_other, harbour);
}

/* From a block of just that size, so that a read past its end is caught. */
static void hand_over(ProtobufCBinaryData message)
{
    uint8_t *copy = mem_copy(message.data, message.len);
    ear.hear(ear.context, (natsMsg *)&(ProtobufCBinaryData){message.len, copy});
    free(copy);
}

/* A peer goes on from the highest number that was sent in its name. */
static void send_bytes(Harbour *harbour, ProtobufCBinaryData bytes)
{
    const Pb__Crossing *crossing =
        message_unpack(&pb__crossing__descriptor, bytes.data, bytes.len, &harbour->arena);
    for (Peer *peer = harbour->peers; crossing && peer < harbour->peers + PEERS; peer++)
        if (peer->holder.node == crossing->from && peer->channel.sent < crossing->sequence)
            peer->channel.sent = crossing->sequence;
    hand_over(bytes);
    read_mailboxes(harbour);
}

/* False if a piece was lost. */
static bool send_pieces(Harbour *harbour, Peer *peer, const Buffer *bundle, const Step *step)
{
    bool is_whole = true;
    size_t offset = 0, index = 0;
    do {
        Pb__Crossing crossing =
            channel_cut(&peer->channel, bundle, (size_t)step->piece_size + 1, &offset);
        crossing.from = peer->holder.node;
        unsigned bit = 1U << index++ % 8;
        int copies = step->lost & bit ? 0 : step->repeated & bit ? 2 : 1;
        is_whole &= copies > 0;
        while (copies--)
            hand_over(message_pack(&crossing.base, &harbour->arena));
    } while (offset < bundle->size);
    return is_whole;
}

static void send_nothing(Harbour *harbour, Peer *peer)
{
    send_pieces(harbour, peer, &(Buffer){0}, &(Step){0});
    read_mailboxes(harbour);
}

/* Leaves out any that repacking spoils. False if the bundle is malformed. */
static bool list_zone_letters(Harbour *harbour, ProtobufCBinaryData bytes, Buffer *letters)
{
    const Pb__Bundle *bundle =
        message_unpack(&pb__bundle__descriptor, bytes.data, bytes.len, &harbour->arena);
    for (size_t i = 0; bundle && i < bundle->n_envelopes; i++) {
        const Pb__Envelope *envelope = bundle->envelopes[i];
        if (!envelope->letter || envelope->to != bus_own(harbour->bus, ADDRESS_FIRST_ZONE))
            continue;
        const Pb__Letter *letter = message_copy(&envelope->letter->base, &harbour->arena);
        if (letter)
            message_append(letters, &letter->base);
    }
    return bundle;
}

static void ferry_bytes(Harbour *harbour, Peer *peer, const Step *step, ProtobufCBinaryData bytes)
{
    if (peer->channel.sent > UINT64_MAX / 2) /* Its numbers would run out. */
        return;
    send_nothing(harbour, peer);
    Buffer due = {0};
    bool is_due = send_pieces(harbour, peer, &(Buffer){bytes.data, .size = bytes.len}, step) &&
                  list_zone_letters(harbour, bytes, &due);
    send_nothing(harbour, peer);
    require(buffer_equals(&harbour->zone_letters, due.bytes, due.size),
            "the zone has not read just what was sent to it");
    require(is_due || harbour->has_heard_of_gap, "a bundle was lost, and nobody was told");
    buffer_free(&due);
}

static void take_step(Harbour *harbour, const Step *step, ProtobufCBinaryData bytes)
{
    Peer *peer = &harbour->peers[step->peer % PEERS];
    if (step->action % ACTION_COUNT == ACTION_SEND) {
        send_bytes(harbour, bytes);
    } else if (step->action % ACTION_COUNT == ACTION_FERRY) {
        ferry_bytes(harbour, peer, step, bytes);
    } else {
        note_lease(harbour, &peer->holder, false);
        send_bytes(harbour, bytes);
        note_lease(harbour, &peer->holder, true);
    }
    arena_reset(&harbour->arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Harbour harbour;
    open_harbour(&harbour);
    Input input = {bytes, size};
    uint8_t body[UINT8_MAX];
    for (Step step; take(&input, &step, sizeof step) && take(&input, body, step.size);)
        take_step(&harbour, &step, (ProtobufCBinaryData){step.size, body});
    close_harbour(&harbour);
    return 0;
}
