#include "gateway/tcp.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/socket.h>

void tcp_send_at_once(int fd)
{
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
}

void tcp_set_send_buffer(int fd, size_t bytes)
{
    setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &(int){(int)bytes}, sizeof(int));
}

void tcp_limit_unsent(int fd, size_t bytes)
{
    setsockopt(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){(int)bytes}, sizeof(int));
}

void tcp_reset_on_close(int fd)
{
    setsockopt(fd, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
}

void tcp_finish(int fd, const uint8_t *bytes, size_t size)
{
    send(fd, bytes, size, MSG_DONTWAIT | MSG_MORE);
    shutdown(fd, SHUT_WR);
}

static struct tcp_info info_of(int fd)
{
    struct tcp_info info = {0};
    getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info;
}

TcpIntake tcp_intake(int fd)
{
    struct tcp_info info = info_of(fd);
    return (TcpIntake){info.tcpi_bytes_received, info.tcpi_data_segs_in};
}

uint64_t tcp_delivered(int fd)
{
    return info_of(fd).tcpi_bytes_acked;
}
