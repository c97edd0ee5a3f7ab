/* wire.h: as much of WebSocket as the bots and the floor need. They do without a library, whose
 * cost is among the things that they measure. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FRAME_SEND_BYTES_MAX = 65535 };

typedef enum {
    OPCODE_TEXT = 1,
    OPCODE_BINARY = 2,
    OPCODE_CLOSE = 8,
    OPCODE_PING = 9,
    OPCODE_PONG = 10,
} Opcode;

typedef enum { FROM_SERVER, FROM_CLIENT } Sender;

typedef struct {
    Opcode opcode;
    const uint8_t *payload;
    size_t size;
} Frame;

struct sockaddr_in wire_loopback(uint16_t port);
/* Does not block, and sends at once, as do the sockets that it accepts. Exits on failure. */
int wire_socket(void);
/* The size of the HTTP head at the start of `bytes`, or 0 if it is not all there. */
size_t wire_head_size(const uint8_t *bytes, size_t size);
/* Reads a server's frame and returns its whole size, or 0 if it is not all there. */
size_t wire_read_frame(const uint8_t *bytes, size_t size, Frame *frame);
/* The payload that makes a server's frame this long, or as near as can be. */
size_t wire_payload_size(size_t frame_size);
/* These fail unless the kernel takes all of it. */
bool wire_send(int fd, const void *bytes, size_t size);
bool wire_send_frame(int fd, Sender sender, Frame frame);
/* Sleeps until that time of the steady clock, whatever arrives meanwhile. */
void wire_sleep_until(int64_t steady_ms);
