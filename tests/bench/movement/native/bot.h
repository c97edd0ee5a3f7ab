/* bot.h: one player on one socket, who walks at random and counts what it is sent. */
#pragma once

#include "base/buffer.h"
#include "base/rng.h"
#include "dialects.h"

enum { BOT_STEPS_REMEMBERED = 256 };

typedef struct Bot Bot;

/* What the bots share. */
typedef struct {
    int epoll; /* each bot's events carry a pointer to it */
    const Dialect *dialect;
    const char *map; /* a square, by rows, with '.' for open ground */
    int side;
    void (*joined)(const Bot *bot);
    void (*closed)(const Bot *bot, int code); /* 0 if the server gave none */
    struct {
        int64_t bytes, frames, steps, refusals;
    } totals;
} Swarm;

typedef enum { BOT_CONNECTING, BOT_UPGRADING, BOT_JOINING, BOT_PLAYING, BOT_CLOSED } BotState;

typedef struct {
    int x, y;
} Position;

struct Bot {
    Swarm *swarm;
    int id, fd;
    BotState state;
    Position at; /* where its steps lead, less those that were refused */
    Rng rng;
    uint32_t sequence;
    char *request;
    Buffer unread;
    uint8_t headings[BOT_STEPS_REMEMBERED]; /* by sequence */
};

/* `request` is the whole HTTP request for the upgrade. A bot lasts as long as the process. */
Bot *bot_connect(Swarm *swarm, int id, Position at, uint16_t port, const char *request);
/* Its socket is ready. */
void bot_serve(Bot *bot);
/* Does nothing unless it is playing. */
void bot_step(Bot *bot);
