#include "image/decoder.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { IDAT = 0x49444154, SURPLUS_MAX = 16 << 10 };

static bool is_past_last_row(const Decoder *decoder)
{
    return png_get_current_pass_number(decoder->png) >= PNG_INTERLACE_ADAM7_PASSES ||
           png_get_current_row_number(decoder->png) >=
               png_get_image_height(decoder->png, decoder->info);
}

static void read_bytes(png_struct *png, png_byte *into, size_t size)
{
    Decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->unread_size)
        png_error(png, "it ends early");
    /* libpng inflates the stream to its end, and a few megabytes can hold gigabytes. */
    if (png_get_io_chunk_type(png) == IDAT && is_past_last_row(decoder))
        decoder->surplus_size += size;
    if (decoder->surplus_size > SURPLUS_MAX)
        png_error(png, "it has more pixels than it says");
    memcpy(into, decoder->unread, size);
    decoder->unread += size;
    decoder->unread_size -= size;
}

static void on_error(png_struct *png, const char *message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_struct *png, const char *message)
{
    (void)png, (void)message;
}

void decoder_open(Decoder *decoder, const uint8_t *bytes, size_t size)
{
    png_struct *png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning);
    *decoder = (Decoder){png, png_create_info_struct(png), bytes, size, 0};
    if (!decoder->info)
        abort(); /* out of memory */
    png_set_read_fn(png, decoder, read_bytes);
    /* Skips all but the pixels. Compressed comments can hold gigabytes too. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
}

void decoder_close(Decoder *decoder)
{
    png_destroy_read_struct(&decoder->png, &decoder->info, NULL);
}
