#include "gateway/pigeonhole.h"

static void on_letters_posted(uv_async_t *handle)
{
    Pigeonhole *hole = handle->data;
    mailbox_drain(hole->mailbox, hole->read, hole->context);
}

static void wake_loop(void *handle)
{
    uv_async_send(handle);
}

void pigeonhole_open(Pigeonhole *hole, uv_loop_t *loop, Bus *bus, Address address, size_t capacity)
{
    uv_async_init(loop, &hole->letters_posted, on_letters_posted);
    hole->letters_posted.data = hole;
    hole->mailbox = mailbox_open(bus, address, capacity, wake_loop, &hole->letters_posted);
}

void pigeonhole_close(Pigeonhole *hole)
{
    mailbox_close(hole->mailbox);
    uv_close((uv_handle_t *)&hole->letters_posted, NULL);
}
