#include "gateway/peers.h"

#include <check.h>
#include <sys/socket.h>
#include <unistd.h>

Peer peer_connect(WebSockets *all)
{
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
    WebSocket *socket = websockets_adopt(all, ends[0], "AAAAAAAAAAAAAAAAAAAAAA==");
    ck_assert_ptr_nonnull(socket);
    close(ends[0]);
    char answer[512];
    ck_assert_int_gt(read(ends[1], answer, sizeof answer), 0);
    return (Peer){socket, ends[1]};
}

void peers_finish(WebSockets *all, uv_loop_t *loop)
{
    websockets_stop(all, PB__CLOSE__CLOSE_RESTARTING);
    uv_run(loop, UV_RUN_DEFAULT);
    websockets_free(all);
    ck_assert_int_eq(uv_loop_close(loop), 0);
}
