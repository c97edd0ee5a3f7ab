#include "bot.h"

#include <err.h>
#include <errno.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/memory.h"

enum { READ_BYTES_MAX = 65536 };

static const Position OFFSETS[HEADING_COUNT] = {
    [NORTH] = {0, -1}, [EAST] = {1, 0}, [SOUTH] = {0, 1}, [WEST] = {-1, 0}};

static Position moved(Position from, Heading heading, int steps)
{
    return (Position){from.x + OFFSETS[heading].x * steps, from.y + OFFSETS[heading].y * steps};
}

static bool is_open(const Swarm *swarm, Position at)
{
    return at.x >= 0 && at.x < swarm->side && at.y >= 0 && at.y < swarm->side &&
           swarm->map[at.y * swarm->side + at.x] == '.';
}

static void await(Bot *bot, int operation, uint32_t events)
{
    struct epoll_event event = {events, {.ptr = bot}};
    if (epoll_ctl(bot->swarm->epoll, operation, bot->fd, &event) < 0)
        err(1, "cannot watch a socket");
}

static void hang_up(Bot *bot, int code)
{
    close(bot->fd);
    bot->state = BOT_CLOSED;
    bot->swarm->closed(bot, code);
}

static void send_frame(Bot *bot, Frame frame)
{
    if (!wire_send_frame(bot->fd, FROM_CLIENT, frame))
        hang_up(bot, 0);
}

Bot *bot_connect(Swarm *swarm, int id, Position at, uint16_t port, const char *request)
{
    Bot *bot = mem_new(Bot);
    *bot = (Bot){.swarm = swarm,
                 .id = id,
                 .fd = wire_socket(),
                 .at = at,
                 .rng = rng_seeded((uint64_t)id),
                 .request = mem_copy_text(request)};
    struct sockaddr_in server = wire_loopback(port);
    if (connect(bot->fd, (struct sockaddr *)&server, sizeof server) < 0 && errno != EINPROGRESS)
        err(1, "cannot connect");
    await(bot, EPOLL_CTL_ADD, EPOLLOUT);
    return bot;
}

void bot_step(Bot *bot)
{
    if (bot->state != BOT_PLAYING)
        return;
    Heading legal[HEADING_COUNT];
    int count = 0;
    for (Heading heading = 0; heading < HEADING_COUNT; heading++)
        if (is_open(bot->swarm, moved(bot->at, heading, 1)))
            legal[count++] = heading;
    if (!count)
        return; /* A refusal has left it in a wall, until the steps behind are refused too. */

    Heading heading = legal[rng_between(&bot->rng, 0, count - 1)];
    bot->at = moved(bot->at, heading, 1);
    bot->headings[++bot->sequence % BOT_STEPS_REMEMBERED] = (uint8_t)heading;
    bot->swarm->totals.steps++;
    uint8_t bytes[STEP_BYTES_MAX];
    send_frame(bot, bot->swarm->dialect->encode_step(bytes, heading, bot->sequence));
}

static void take_step_back(void *context, uint32_t sequence)
{
    Bot *bot = context;
    if (bot->sequence - sequence >= BOT_STEPS_REMEMBERED)
        errx(1, "step %u was refused, and the last was %u", sequence, bot->sequence);
    bot->at = moved(bot->at, bot->headings[sequence % BOT_STEPS_REMEMBERED], -1);
    bot->swarm->totals.refusals++;
}

static void hear_update(Bot *bot, Frame update)
{
    const Dialect *dialect = bot->swarm->dialect;
    bot->swarm->totals.frames++;
    if (dialect->find_refusals)
        dialect->find_refusals(update, take_step_back, bot);
    if (bot->state == BOT_JOINING) {
        bot->state = BOT_PLAYING;
        bot->swarm->joined(bot);
        if (dialect->greeting.size)
            send_frame(bot, dialect->greeting);
    }
}

/* This and the next return how many bytes they have used. */
static size_t read_frame(Bot *bot, const uint8_t *bytes, size_t size)
{
    Frame frame;
    size_t used = wire_read_frame(bytes, size, &frame);
    if (!used)
        return 0;
    if (frame.opcode == OPCODE_CLOSE) {
        wire_send_frame(bot->fd, FROM_CLIENT, frame);
        hang_up(bot, frame.size >= 2 ? frame.payload[0] << 8 | frame.payload[1] : 0);
    } else if (frame.opcode == OPCODE_PING) {
        send_frame(bot, (Frame){OPCODE_PONG, frame.payload, frame.size});
    } else {
        hear_update(bot, frame);
    }
    return used;
}

static size_t read_response(Bot *bot, const uint8_t *bytes, size_t size)
{
    static const char UPGRADED[] = "HTTP/1.1 101";
    size_t used = wire_head_size(bytes, size);
    if (used > strlen(UPGRADED) && memcmp(bytes, UPGRADED, strlen(UPGRADED)) == 0)
        bot->state = BOT_JOINING;
    else if (used)
        hang_up(bot, 0);
    return used;
}

static void receive(Bot *bot)
{
    uint8_t bytes[READ_BYTES_MAX];
    ssize_t size = recv(bot->fd, bytes, sizeof bytes, 0);
    if (size <= 0) {
        if (size == 0 || errno != EAGAIN)
            hang_up(bot, 0);
        return;
    }
    bot->swarm->totals.bytes += size;

    Buffer *unread = &bot->unread;
    buffer_append(unread, bytes, (size_t)size);
    const uint8_t *next = unread->bytes;
    for (size_t used = 1; used && bot->state != BOT_CLOSED; next += used, unread->size -= used)
        used = (bot->state == BOT_UPGRADING ? read_response : read_frame)(bot, next, unread->size);
    memmove(unread->bytes, next, unread->size);
}

static void send_request(Bot *bot)
{
    bot->state = BOT_UPGRADING;
    await(bot, EPOLL_CTL_MOD, EPOLLIN);
    if (!wire_send(bot->fd, bot->request, strlen(bot->request)))
        hang_up(bot, 0);
    free(bot->request);
    bot->request = NULL;
}

void bot_serve(Bot *bot)
{
    if (bot->state == BOT_CONNECTING)
        send_request(bot);
    else
        receive(bot);
}
