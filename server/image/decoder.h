/* decoder.h: libpng, set to read a file from outside at no more cost than its pixels. */
#pragma once

#include <png.h>
#include <stdint.h>

typedef struct {
    png_struct *png;
    png_info *info;
    const uint8_t *unread;
    size_t unread_size;
    size_t surplus_size; /* of the compressed pixels that come after the last row */
} Decoder;

/* The bytes last, and the decoder stays where it is, until it is closed. Damage ends in a longjmp
 * to png_jmpbuf. */
void decoder_open(Decoder *decoder, const uint8_t *bytes, size_t size);
void decoder_close(Decoder *decoder);
