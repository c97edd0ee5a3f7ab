/* The floor: a WebSocket server that moves packets and does nothing else. Once a tick it wakes,
 * reads what has come, and sends zeros to the clients whose turn it is. It prints its port. */
#include <err.h>
#include <errno.h>
#include <libwebsockets.h>
#include <string.h>
#include <sys/epoll.h>

#include "base/clock.h"
#include "base/memory.h"
#include "wire.h"

enum { EVENTS_MAX = 1024, READ_BYTES_MAX = 4096, KEY_CHARACTERS = 24, SHA1_BYTES = 20 };

typedef struct {
    int epoll, listener;
    ARRAY(int) clients; /* those that have upgraded */
    size_t turn;
    double packets_per_tick, bytes_per_packet; /* means, for each client */
    double packets_owed, bytes_owed;
} Floor;

/* What epoll hands back. */
typedef union {
    struct {
        int fd;
        bool upgraded;
    };
    uint64_t bits;
} Source;

static void watch(Floor *floor, int operation, Source source)
{
    struct epoll_event event = {EPOLLIN | EPOLLET, {.u64 = source.bits}};
    if (epoll_ctl(floor->epoll, operation, source.fd, &event) < 0)
        err(1, "cannot watch a socket");
}

static uint16_t start_listening(Floor *floor)
{
    struct sockaddr_in address = wire_loopback(0);
    socklen_t size = sizeof address;
    floor->listener = wire_socket();
    if (bind(floor->listener, (struct sockaddr *)&address, size) < 0 ||
        listen(floor->listener, SOMAXCONN) < 0 ||
        getsockname(floor->listener, (struct sockaddr *)&address, &size) < 0)
        err(1, "cannot listen");
    watch(floor, EPOLL_CTL_ADD, (Source){.fd = floor->listener});
    return ntohs(address.sin_port);
}

static void accept_clients(Floor *floor)
{
    for (int fd; (fd = accept4(floor->listener, NULL, NULL, SOCK_NONBLOCK)) >= 0;)
        watch(floor, EPOLL_CTL_ADD, (Source){.fd = fd});
    if (errno != EAGAIN)
        err(1, "cannot accept");
}

/* On loopback a request comes in one piece. */
static void upgrade(Floor *floor, int fd, const char *request)
{
    static const char HEADER[] = "Sec-WebSocket-Key: ";
    const char *key = strcasestr(request, HEADER);
    if (!key)
        errx(1, "a request has no key");
    char *salted = mem_format("%.*s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", KEY_CHARACTERS,
                              key + strlen(HEADER));
    uint8_t digest[SHA1_BYTES];
    char proof[2 * SHA1_BYTES];
    lws_SHA1((const uint8_t *)salted, strlen(salted), digest);
    lws_b64_encode_string((const char *)digest, sizeof digest, proof, sizeof proof);
    char *response = mem_format("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                                "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n",
                                proof);
    wire_send(fd, response, strlen(response));
    free(response);
    free(salted);
    watch(floor, EPOLL_CTL_MOD, (Source){.fd = fd, .upgraded = true});
    array_push(&floor->clients, fd);
}

static void receive(Floor *floor, Source source)
{
    char bytes[READ_BYTES_MAX + 1];
    ssize_t size = recv(source.fd, bytes, READ_BYTES_MAX, 0);
    if (size > 0 && !source.upgraded) {
        bytes[size] = '\0';
        upgrade(floor, source.fd, bytes);
    }
}

static void read_ready(Floor *floor)
{
    struct epoll_event events[EVENTS_MAX];
    for (int ready = EVENTS_MAX; ready == EVENTS_MAX;) {
        ready = epoll_wait(floor->epoll, events, EVENTS_MAX, 0);
        for (int i = 0; i < ready; i++) {
            Source source = {.bits = events[i].data.u64};
            if (source.fd == floor->listener)
                accept_clients(floor);
            else
                receive(floor, source);
        }
    }
}

/* Returns the whole part of a debt, and leaves its fraction owing. */
static size_t pay(double *owed, double more)
{
    size_t whole = (size_t)(*owed += more);
    *owed -= (double)whole;
    return whole;
}

static void send_packets(Floor *floor)
{
    static const uint8_t ZEROS[FRAME_SEND_BYTES_MAX];
    size_t due = pay(&floor->packets_owed, floor->packets_per_tick * (double)floor->clients.count);
    while (due--) {
        int fd = floor->clients.items[floor->turn++ % floor->clients.count];
        size_t size = wire_payload_size(pay(&floor->bytes_owed, floor->bytes_per_packet));
        wire_send_frame(fd, FROM_SERVER, (Frame){OPCODE_BINARY, ZEROS, size});
    }
}

static double read_number(const char *text)
{
    char *end;
    double number = strtod(text, &end);
    if (*end || !(number > 0 && number < 1e9))
        errx(2, "\"%s\" is not a number above 0 and below a billion", text);
    return number;
}

int main(int argc, char **argv)
{
    if (argc != 4)
        errx(2, "usage: movement_floor TICK_MS PACKETS_PER_SECOND BYTES_PER_SECOND");
    int64_t tick_ms = (int64_t)read_number(argv[1]);
    double packets = read_number(argv[2]), bytes = read_number(argv[3]);
    if (bytes / packets >= FRAME_SEND_BYTES_MAX)
        errx(2, "a packet must be under %d bytes", FRAME_SEND_BYTES_MAX);
    static Floor floor;
    floor = (Floor){.epoll = epoll_create1(0),
                    .packets_per_tick = packets * (double)tick_ms / 1000,
                    .bytes_per_packet = bytes / packets};
    printf("%d\n", start_listening(&floor));
    fflush(stdout);

    for (int64_t due_ms = clock_steady_ms();; due_ms += tick_ms) {
        wire_sleep_until(due_ms);
        read_ready(&floor);
        send_packets(&floor);
    }
}
