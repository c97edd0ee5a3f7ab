#include "content/tiled/window.h"

#include <unistd.h>

enum { BLOCK_SIZE = 64 << 10 };

Span window_at(Window *window, size_t offset)
{
    Buffer *block = &window->block;
    if (offset < window->offset || offset >= window->offset + block->size) {
        window->offset = offset;
        (void)files_read_part(&window->file, offset, BLOCK_SIZE, block);
    }
    size_t passed = offset - window->offset;
    return (Span){(const char *)block->bytes + passed, block->size - passed};
}

void window_close(Window *window)
{
    if (window->file.descriptor >= 0)
        close(window->file.descriptor);
    buffer_free(&window->block);
}
