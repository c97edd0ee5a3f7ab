/* tcp.h: the kernel's side of a connected socket. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* All that it has received, read or not. */
typedef struct {
    uint64_t bytes;
    uint32_t packets; /* that carried data */
} TcpIntake;

void tcp_send_at_once(int fd);
/* The kernel doubles it, for its own bookkeeping. */
void tcp_set_send_buffer(int fd, size_t bytes);
/* Bounds what waits in the kernel to be sent, but not what is in flight. Sockets take this from
 * their listener, and 0 undoes it. */
void tcp_limit_unsent(int fd, size_t bytes);
/* Closing it will drop what is unsent, which the kernel would otherwise keep for minutes. */
void tcp_reset_on_close(int fd);
/* Sends these last bytes, if there is room for them, and then the end of the stream. */
void tcp_finish(int fd, const uint8_t *bytes, size_t size);
TcpIntake tcp_intake(int fd);
/* All the bytes that the peer has acknowledged. */
uint64_t tcp_delivered(int fd);
