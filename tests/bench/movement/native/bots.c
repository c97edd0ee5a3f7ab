/* The bulk of the load: one thread of bots. ../bots.js starts it and gives it orders, a JSON array
 * to a line, on standard input. It answers likewise, and ends when its input does. */
#include <err.h>
#include <jansson.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "bot.h"

enum {
    EVENTS_MAX = 256, /* few enough that reading never holds up the steps for long */
    TURN_STRIDE = 77, /* shares no factor with the period, so even a few bots spread over it */
};

typedef struct {
    Swarm swarm;
    ARRAY(Bot *) bots;
    Buffer orders;
    int step_ms;     /* 0 while they rest */
    int64_t turn_ms; /* the next millisecond whose bots are to step */
} Load;

static void say(json_t *message)
{
    json_dumpf(message, stdout, JSON_COMPACT);
    putchar('\n');
    fflush(stdout);
    json_decref(message);
}

static void say_joined(const Bot *bot)
{
    say(json_pack("[si]", "joined", bot->id));
}

static void say_closed(const Bot *bot, int code)
{
    say(json_pack("[sii]", "closed", bot->id, code));
}

static bool prepare(Load *load, json_t *details)
{
    const char *dialect, *map;
    if (json_unpack(details, "{ss ss si}", "dialect", &dialect, "map", &map, "side",
                    &load->swarm.side) < 0)
        return false;
    load->swarm.dialect = dialect_named(dialect);
    load->swarm.map = mem_copy_text(map);
    return load->swarm.dialect &&
           strlen(map) == (size_t)load->swarm.side * (size_t)load->swarm.side;
}

static bool join(Load *load, json_t *details)
{
    int id, port;
    Position at;
    const char *request;
    if (!load->swarm.dialect || json_unpack(details, "{si si si si ss}", "id", &id, "x", &at.x, "y",
                                            &at.y, "port", &port, "request", &request) < 0)
        return false;
    array_push(&load->bots, bot_connect(&load->swarm, id, at, (uint16_t)port, request));
    return true;
}

static bool pace(Load *load, json_t *details)
{
    load->turn_ms = clock_steady_ms();
    return json_unpack(details, "{si}", "stepMs", &load->step_ms) == 0;
}

static bool count(Load *load, json_t *details)
{
    (void)details;
    const Swarm *swarm = &load->swarm;
    say(json_pack("[s{sI sI sI sI}]", "count", "bytes", (json_int_t)swarm->totals.bytes, "frames",
                  (json_int_t)swarm->totals.frames, "steps", (json_int_t)swarm->totals.steps,
                  "refusals", (json_int_t)swarm->totals.refusals));
    return true;
}

static bool locate(Load *load, json_t *details)
{
    (void)details;
    json_t *places = json_array();
    for (size_t i = 0; i < load->bots.count; i++) {
        const Bot *bot = load->bots.items[i];
        json_array_append_new(
            places, json_pack("{si si si}", "id", bot->id, "x", bot->at.x, "y", bot->at.y));
    }
    say(json_pack("[so]", "locate", places));
    return true;
}

static const struct {
    const char *name;
    bool (*obey)(Load *load, json_t *details);
} ORDERS[] = {
    {"prepare", prepare}, {"join", join}, {"pace", pace}, {"count", count}, {"locate", locate},
};

static void obey(Load *load, const char *line, size_t size)
{
    json_t *order = json_loadb(line, size, 0, NULL), *details;
    const char *name;
    bool obeyed = false;
    if (json_unpack(order, "[so]", &name, &details) == 0)
        for (size_t i = 0; i < COUNT_OF(ORDERS); i++)
            if (strcmp(ORDERS[i].name, name) == 0)
                obeyed = ORDERS[i].obey(load, details);
    if (!obeyed)
        errx(1, "cannot obey %.*s", (int)size, line);
    json_decref(order);
}

static void read_orders(Load *load)
{
    char text[BUFSIZ];
    ssize_t size = read(STDIN_FILENO, text, sizeof text);
    if (size <= 0)
        exit(0);
    for (ssize_t i = 0; i < size; i++) {
        if (text[i] == '\n') {
            obey(load, (const char *)load->orders.bytes, load->orders.size);
            load->orders.size = 0;
        } else {
            buffer_append(&load->orders, &text[i], 1);
        }
    }
}

/* Each millisecond has an equal share of the bots, whether or not the server keeps up. */
static void take_turns(Load *load, int64_t now_ms)
{
    for (; load->step_ms && load->turn_ms <= now_ms; load->turn_ms++) {
        size_t first = (size_t)(load->turn_ms * TURN_STRIDE % load->step_ms);
        for (size_t i = first; i < load->bots.count; i += (size_t)load->step_ms)
            bot_step(load->bots.items[i]);
    }
}

/* Returns whether more may be ready. */
static bool serve_ready(Load *load)
{
    struct epoll_event events[EVENTS_MAX];
    int ready = epoll_wait(load->swarm.epoll, events, EVENTS_MAX, 0);
    for (int i = 0; i < ready; i++) {
        if (events[i].data.ptr)
            bot_serve(events[i].data.ptr);
        else
            read_orders(load);
    }
    return ready == EVENTS_MAX;
}

int main(void)
{
    static Load load = {.swarm = {.joined = say_joined, .closed = say_closed}};
    load.swarm.epoll = epoll_create1(0);
    struct epoll_event orders = {EPOLLIN, {.ptr = NULL}};
    if (epoll_ctl(load.swarm.epoll, EPOLL_CTL_ADD, STDIN_FILENO, &orders) < 0)
        err(1, "cannot watch standard input");

    /* It sleeps by the clock. Asleep in epoll, it would have the server pay to wake it for each
     * packet, which no server does for a client across a network. */
    for (;;) {
        int64_t now_ms = clock_steady_ms();
        take_turns(&load, now_ms);
        if (!serve_ready(&load))
            wire_sleep_until(now_ms + 1);
    }
}
