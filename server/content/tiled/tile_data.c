#include "content/tiled/tile_data.h"

#include <endian.h>
#include <openssl/evp.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "base/numbers.h"
#include "content/tiled/node.h"

enum {
    ZLIB_OR_GZIP_WINDOW_BITS = MAX_WBITS + 32,
    ID_SIZE = 4,
    ID_LENGTH_MAX = 64,
    BATCH_IDS = GRID_SIDE_MAX,
    BASE64_HELD_MAX = 80, /* what its decoder may keep back from one part to the next */
    SPARE_IDS = 128,      /* zlib takes its slow path unless it has room for 258 bytes */
};

/* Each of these fills `out` as far as `rest` allows, and returns how many bytes of it that is. */
typedef size_t Fill(TileDecoder *decoder, uint8_t *out, size_t size);

struct TileDecoder {
    Reader *reader;
    const json_t *layer;
    Fill *fill; /* NULL until there is something to decode */
    bool is_base64;

    TileText unread;
    Buffer held;            /* of what has been read, and without any base64 */
    Span rest;              /* the part of that which `fill` is to take next */
    EVP_ENCODE_CTX *base64; /* libsodium's runs in constant time, and so slowly */
    z_stream zlib;
    ZSTD_DCtx *zstd;
    enum { STREAM_NONE, STREAM_OPEN, STREAM_ENDED } stream; /* It ends with its checksum. */
    uint32_t ids[BATCH_IDS + SPARE_IDS];
};

static void advance(TileDecoder *decoder, size_t size)
{
    decoder->rest.start += size;
    decoder->rest.size -= size;
}

static bool is_separator(char character)
{
    return character == ',' || (unsigned char)character <= ' ';
}

static Span read_text(TileText *text)
{
    Span part = {text->start, text->size};
    if (text->window && text->size) {
        part = window_at(text->window, text->offset);
        part.size = part.size < text->size ? part.size : text->size;
        text->offset += part.size;
    }
    text->size = part.size ? text->size - part.size : 0;
    return part;
}

/* Offers them up to the last separator, since the number after that may go on. */
static void take_numbers(TileDecoder *decoder, Span more)
{
    Buffer *held = &decoder->held;
    if (held->size) {
        held->size -= (size_t)((const uint8_t *)decoder->rest.start - held->bytes);
        memmove(held->bytes, decoder->rest.start, held->size);
    }
    memcpy(buffer_extend(held, more.size), more.start, more.size);
    size_t size = held->size;
    while (decoder->unread.size && size && held->size - size < ID_LENGTH_MAX &&
           !is_separator((char)held->bytes[size - 1]))
        size--;
    decoder->rest = (Span){(const char *)held->bytes, size};
}

static bool append_decoded(TileDecoder *decoder, Span text)
{
    Buffer *held = &decoder->held;
    size_t start = held->size;
    int size = 0;
    int status = EVP_DecodeUpdate(decoder->base64, buffer_extend(held, text.size + BASE64_HELD_MAX),
                                  &size, (const uint8_t *)text.start, (int)text.size);
    held->size = start + (size_t)size;
    return status >= 0;
}

/* JSON may write a slash with a backslash before it. */
static void take_base64(TileDecoder *decoder, Span more)
{
    decoder->held.size = 0;
    bool is_valid = !memchr(more.start, '-', more.size); /* OpenSSL would take it for the end. */
    for (const char *at = more.start, *end = at + more.size; is_valid && at < end;) {
        const char *backslash = memchr(at, '\\', (size_t)(end - at));
        is_valid =
            append_decoded(decoder, (Span){at, (size_t)((backslash ? backslash : end) - at)});
        at = backslash ? backslash + 1 : end;
    }
    if (!is_valid || (!decoder->unread.size && EVP_ENCODE_CTX_num(decoder->base64)))
        reader_fail(decoder->reader, "the tile data is not valid base64");
    decoder->rest = (Span){(const char *)decoder->held.bytes, decoder->held.size};
}

static size_t fill_from_numbers(TileDecoder *decoder, uint8_t *out, size_t size)
{
    const char *at = decoder->rest.start;
    const char *end = at + decoder->rest.size;
    size_t count = 0;
    for (; count < size / ID_SIZE; count++) {
        while (at < end && is_separator(*at))
            at++;
        if (at == end)
            break;
        const char *first = at;
        uint64_t id = 0;
        for (; at < end && *at >= '0' && *at <= '9' && id <= UINT32_MAX; at++)
            id = id * 10 + (uint64_t)(*at - '0');
        if (at > first && end - at > 1 && at[0] == '.' && at[1] == '0')
            at += 2; /* as scripts write whole numbers */
        if (id > UINT32_MAX || (at < end && !is_separator(*at))) {
            while (at < end && at - first < 20 && !is_separator(*at))
                at++;
            reader_fail(decoder->reader, "\"%.*s\" is not a tile id", (int)(at - first), first);
            break;
        }
        memcpy(out + count * ID_SIZE, &(uint32_t){htole32((uint32_t)id)}, ID_SIZE);
    }
    advance(decoder, (size_t)(at - decoder->rest.start));
    return count * ID_SIZE;
}

static size_t fill_from_bytes(TileDecoder *decoder, uint8_t *out, size_t size)
{
    size = size < decoder->rest.size ? size : decoder->rest.size;
    memcpy(out, decoder->rest.start, size);
    advance(decoder, size);
    return size;
}

static void fail_to_unpack(TileDecoder *decoder, const char *cause)
{
    reader_fail(decoder->reader, "the compressed tile data is damaged: %s", cause);
}

static size_t fill_from_zlib(TileDecoder *decoder, uint8_t *out, size_t size)
{
    z_stream *stream = &decoder->zlib;
    if (!stream->state && inflateInit2(stream, ZLIB_OR_GZIP_WINDOW_BITS) != Z_OK)
        abort(); /* out of memory */
    if (decoder->stream == STREAM_NONE)
        inflateReset(stream);
    stream->next_in = (const Bytef *)decoder->rest.start;
    stream->avail_in = (uInt)decoder->rest.size;
    stream->next_out = out;
    stream->avail_out = (uInt)size;
    int status = inflate(stream, Z_NO_FLUSH);
    advance(decoder, decoder->rest.size - stream->avail_in);
    decoder->stream = status == Z_STREAM_END ? STREAM_ENDED : STREAM_OPEN;
    if (status != Z_STREAM_END && status != Z_OK && status != Z_BUF_ERROR)
        fail_to_unpack(decoder, stream->msg ? stream->msg : zError(status));
    return size - stream->avail_out;
}

static size_t fill_from_zstd(TileDecoder *decoder, uint8_t *out, size_t size)
{
    if (!decoder->zstd && !(decoder->zstd = ZSTD_createDCtx()))
        abort(); /* out of memory */
    ZSTD_inBuffer input = {decoder->rest.start, decoder->rest.size, 0};
    ZSTD_outBuffer output = {out, size, 0};
    size_t status = ZSTD_decompressStream(decoder->zstd, &output, &input);
    advance(decoder, input.pos);
    decoder->stream = status ? STREAM_OPEN : STREAM_ENDED;
    if (ZSTD_isError(status))
        fail_to_unpack(decoder, ZSTD_getErrorName(status));
    return output.pos;
}

static const struct Compression {
    const char *name;
    Fill *fill;
} COMPRESSIONS[] = {
    {"", fill_from_bytes},
    {"zlib", fill_from_zlib},
    {"gzip", fill_from_zlib},
    {"zstd", fill_from_zstd},
};

/* Returns how many bytes of `ids` it has filled, which is less than `size` only at the end. */
static size_t read_ids(TileDecoder *decoder, uint32_t *ids, size_t size)
{
    size_t done = 0;
    while (done < size && decoder->stream != STREAM_ENDED && !decoder->reader->place_failed) {
        done += decoder->fill(decoder, (uint8_t *)ids + done, size - done);
        if (done == size || decoder->rest.size || decoder->stream == STREAM_ENDED)
            continue;
        if (decoder->unread.size) {
            (decoder->is_base64 ? take_base64 : take_numbers)(decoder, read_text(&decoder->unread));
        } else {
            if (decoder->stream == STREAM_OPEN)
                fail_to_unpack(decoder, "it ends early");
            break;
        }
    }
    return done;
}

/* Asks for little more than is expected, which is enough to see that it ends there. */
static bool read_batch(TileDecoder *decoder, const TileRows *rows, int32_t first, int32_t end)
{
    uint32_t *ids = decoder->ids;
    size_t width = (size_t)rows->width, count = (size_t)(end - first) * width;
    size_t size = read_ids(decoder, ids, (count + (end == rows->height ? SPARE_IDS : 0)) * ID_SIZE);
    if (size < count * ID_SIZE)
        return reader_fail(decoder->reader, "the tile data has %zu tiles, too few for %d by %d",
                           (size_t)first * width + size / ID_SIZE, rows->width, rows->height);
    if (size > count * ID_SIZE)
        return reader_fail(decoder->reader, "the tile data has too many tiles for %d by %d",
                           rows->width, rows->height);
    for (size_t i = 0; i < count; i++)
        ids[i] = le32toh(ids[i]);
    return !decoder->reader->place_failed;
}

static bool read_rows(TileDecoder *decoder, const TileRows *rows)
{
    for (int32_t y = 0; y < rows->height;) {
        int32_t end = min32(rows->height, y + BATCH_IDS / rows->width);
        if (!read_batch(decoder, rows, y, end))
            return false;
        for (const uint32_t *row = decoder->ids; y < end; y++, row += rows->width)
            if (!rows->take_row(rows->context, y, row))
                return false;
    }
    return true;
}

static bool choose_fill(TileDecoder *decoder)
{
    const json_t *layer = decoder->layer;
    const char *encoding = node_text(layer, "encoding");
    decoder->fill = fill_from_numbers;
    if (!*encoding || text_is(encoding, "csv"))
        return true;
    decoder->is_base64 = text_is(encoding, "base64");
    if (!decoder->is_base64)
        return reader_fail(decoder->reader, "the encoding \"%s\" is neither csv nor base64",
                           encoding);

    const char *compression = node_text(layer, "compression");
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        decoder->fill = COMPRESSIONS[i].fill;
        if (text_is(compression, COMPRESSIONS[i].name))
            return true;
    }
    return reader_fail(decoder->reader, "the compression \"%s\" is not zlib, gzip or zstd",
                       compression);
}

TileDecoder *tile_decoder_create(Reader *reader, const json_t *layer)
{
    TileDecoder *decoder = mem_new(TileDecoder);
    decoder->reader = reader;
    decoder->layer = layer;
    decoder->base64 = EVP_ENCODE_CTX_new();
    return decoder;
}

void tile_decoder_destroy(TileDecoder *decoder)
{
    EVP_ENCODE_CTX_free(decoder->base64);
    inflateEnd(&decoder->zlib);
    ZSTD_freeDCtx(decoder->zstd);
    buffer_free(&decoder->held);
    free(decoder);
}

bool tile_decoder_read(TileDecoder *decoder, TileText text, const TileRows *rows)
{
    /* A number in the place of data passes for a note, and many could name one long stretch. */
    if (text.window && (text.window->tile_bytes += text.size) > text.window->file.size)
        return reader_fail(decoder->reader, TILE_DATA_RULE);
    decoder->unread = text;
    decoder->held.size = 0;
    decoder->rest = (Span){"", 0};
    decoder->stream = STREAM_NONE;
    EVP_DecodeInit(decoder->base64);
    return (decoder->fill || choose_fill(decoder)) && read_rows(decoder, rows);
}
