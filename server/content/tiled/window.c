#include "content/tiled/window.h"

#include <unistd.h>

enum { BLOCK_SIZE = 64 << 10 };

static void read_block(Window *window, size_t offset)
{
    window->offset = offset;
    const char *failure = files_read_part(&window->file, offset, BLOCK_SIZE, &window->block);
    if (!failure && !window->block.size)
        failure = "cannot be read: it has shrunk since it was opened";
    if (failure)
        reader_fail(window->reader, "%s", failure);
}

Span window_at(Window *window, size_t offset)
{
    if (offset >= window->file.size)
        return (Span){"", 0};
    const Buffer *block = &window->block;
    if (offset < window->offset || offset >= window->offset + block->size)
        read_block(window, offset);
    size_t passed = offset - window->offset;
    return (Span){(const char *)block->bytes + passed, block->size - passed};
}

void window_close(Window *window)
{
    if (window->file.descriptor >= 0)
        close(window->file.descriptor);
    buffer_free(&window->block);
}
