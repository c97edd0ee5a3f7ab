#include "wire.h"

#include <assert.h>
#include <err.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>

#include "base/clock.h"

enum {
    FINAL = 0x80,
    OPCODE_BITS = 0x0f,
    MASKED = 0x80,
    SIZE_IN_2_BYTES = 126,
    SIZE_IN_8_BYTES = 127,
    SHORT_HEADER_BYTES = 2,
    LONG_HEADER_BYTES = 4,
};

struct sockaddr_in wire_loopback(uint16_t port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

int wire_socket(void)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (fd < 0 || setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) < 0)
        err(1, "cannot open a socket");
    return fd;
}

size_t wire_head_size(const uint8_t *bytes, size_t size)
{
    static const char END[] = "\r\n\r\n";
    const uint8_t *end = memmem(bytes, size, END, strlen(END));
    return end ? (size_t)(end - bytes) + strlen(END) : 0;
}

size_t wire_read_frame(const uint8_t *bytes, size_t size, Frame *frame)
{
    if (size < SHORT_HEADER_BYTES)
        return 0;
    size_t size_bytes = bytes[1] == SIZE_IN_8_BYTES ? 8 : bytes[1] == SIZE_IN_2_BYTES ? 2 : 0;
    size_t header_size = SHORT_HEADER_BYTES + size_bytes;
    if (size < header_size)
        return 0;
    *frame = (Frame){bytes[0] & OPCODE_BITS, bytes + header_size, size_bytes ? 0 : bytes[1]};
    for (size_t i = SHORT_HEADER_BYTES; i < header_size; i++)
        frame->size = frame->size << 8 | bytes[i];
    return frame->size <= size - header_size ? header_size + frame->size : 0;
}

size_t wire_payload_size(size_t frame_size)
{
    if (frame_size >= SHORT_HEADER_BYTES + SIZE_IN_2_BYTES)
        return frame_size - LONG_HEADER_BYTES;
    return frame_size > SHORT_HEADER_BYTES ? frame_size - SHORT_HEADER_BYTES : 0;
}

bool wire_send(int fd, const void *bytes, size_t size)
{
    return send(fd, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

bool wire_send_frame(int fd, Sender sender, Frame frame)
{
    /* Not zeros, which a server may notice, and so save itself the unmasking. */
    static const uint8_t MASK[] = {0x5a, 0xc3, 0x17, 0x8e};
    assert(frame.size <= FRAME_SEND_BYTES_MAX);
    uint8_t bytes[LONG_HEADER_BYTES + sizeof MASK + FRAME_SEND_BYTES_MAX], *next = bytes;

    *next++ = (uint8_t)(FINAL | frame.opcode);
    *next++ = (uint8_t)(frame.size < SIZE_IN_2_BYTES ? frame.size : SIZE_IN_2_BYTES);
    if (frame.size >= SIZE_IN_2_BYTES) {
        *next++ = (uint8_t)(frame.size >> 8);
        *next++ = (uint8_t)frame.size;
    }
    if (sender == FROM_CLIENT) {
        bytes[1] |= MASKED;
        next = mempcpy(next, MASK, sizeof MASK);
        for (size_t i = 0; i < frame.size; i++)
            *next++ = frame.payload[i] ^ MASK[i % sizeof MASK];
    } else {
        next = mempcpy(next, frame.payload, frame.size);
    }
    return wire_send(fd, bytes, (size_t)(next - bytes));
}

void wire_sleep_until(int64_t steady_ms)
{
    struct timespec until = clock_timespec(steady_ms);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}
