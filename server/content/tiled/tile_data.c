#include "content/tiled/tile_data.h"

#include <endian.h>
#include <sodium.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "content/tiled/node.h"

enum {
    ZLIB_OR_GZIP_WINDOW_BITS = MAX_WBITS + 32,
    ID_SIZE = 4,
    ID_LENGTH_MAX = 64,
    BASE64_GROUP = 4
};

typedef struct Source Source;

/* Each of these fills `out` as far as `rest` allows, and returns how many bytes of it that is. */
typedef size_t Fill(Source *source, uint8_t *out, size_t size);

struct Source {
    Reader *reader;
    TileText unread;
    Buffer text;    /* read, and not yet in `rest` */
    size_t taken;   /* but for this much, at its start */
    Buffer decoded; /* from base64 */
    Span rest;      /* what `fill` is to take next */
    bool is_base64;
    Fill *fill;
    z_stream zlib;
    ZSTD_DCtx *zstd;
    enum { STREAM_NONE, STREAM_OPEN, STREAM_ENDED } stream; /* It ends with its checksum. */
};

static void advance(Source *source, size_t size)
{
    source->rest.start += size;
    source->rest.size -= size;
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

/* Up to the last separator, since the number after that may go on. */
static void take_numbers(Source *source, Span more)
{
    Buffer *text = &source->text;
    buffer_append(text, more.start, more.size);
    size_t size = text->size;
    while (source->unread.size && size && text->size - size < ID_LENGTH_MAX &&
           !is_separator((char)text->bytes[size - 1]))
        size--;
    source->rest = (Span){(const char *)text->bytes, source->taken = size};
}

/* Whole groups only, until the end. */
static void take_base64(Source *source, Span more)
{
    Buffer *text = &source->text, *decoded = &source->decoded;
    uint8_t *end = buffer_extend(text, more.size);
    for (size_t i = 0; i < more.size; i++) {
        *end = (uint8_t)more.start[i];
        end += *end > ' ' && *end != '\\';
    }
    text->size = (size_t)(end - text->bytes);
    source->taken = text->size - (source->unread.size ? text->size % BASE64_GROUP : 0);
    decoded->size = 0;
    uint8_t *bytes = buffer_extend(decoded, source->taken);
    if (sodium_base642bin(bytes, source->taken, (const char *)text->bytes, source->taken, NULL,
                          &decoded->size, NULL, sodium_base64_VARIANT_ORIGINAL) != 0)
        reader_fail(source->reader, "the tile data is not valid base64");
    source->rest = (Span){(const char *)bytes, decoded->size};
}

static void refill(Source *source)
{
    Buffer *text = &source->text;
    if (source->taken)
        memmove(text->bytes, text->bytes + source->taken, text->size -= source->taken);
    (source->is_base64 ? take_base64 : take_numbers)(source, read_text(&source->unread));
}

static size_t fill_from_numbers(Source *source, uint8_t *out, size_t size)
{
    const char *at = source->rest.start;
    const char *end = at + source->rest.size;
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
            reader_fail(source->reader, "\"%.*s\" is not a tile id", (int)(at - first), first);
            break;
        }
        memcpy(out + count * ID_SIZE, &(uint32_t){htole32((uint32_t)id)}, ID_SIZE);
    }
    advance(source, (size_t)(at - source->rest.start));
    return count * ID_SIZE;
}

static size_t fill_from_bytes(Source *source, uint8_t *out, size_t size)
{
    size = size < source->rest.size ? size : source->rest.size;
    memcpy(out, source->rest.start, size);
    advance(source, size);
    return size;
}

static void fail_to_unpack(Source *source, const char *cause)
{
    reader_fail(source->reader, "the compressed tile data is damaged: %s", cause);
}

static size_t fill_from_zlib(Source *source, uint8_t *out, size_t size)
{
    z_stream *stream = &source->zlib;
    if (!stream->state && inflateInit2(stream, ZLIB_OR_GZIP_WINDOW_BITS) != Z_OK)
        abort(); /* out of memory */
    stream->next_in = (const Bytef *)source->rest.start;
    stream->avail_in = (uInt)source->rest.size;
    stream->next_out = out;
    stream->avail_out = (uInt)size;
    int status = inflate(stream, Z_NO_FLUSH);
    advance(source, source->rest.size - stream->avail_in);
    source->stream = status == Z_STREAM_END ? STREAM_ENDED : STREAM_OPEN;
    if (status != Z_STREAM_END && status != Z_OK && status != Z_BUF_ERROR)
        fail_to_unpack(source, stream->msg ? stream->msg : zError(status));
    return size - stream->avail_out;
}

static size_t fill_from_zstd(Source *source, uint8_t *out, size_t size)
{
    if (!source->zstd && !(source->zstd = ZSTD_createDCtx()))
        abort(); /* out of memory */
    ZSTD_inBuffer input = {source->rest.start, source->rest.size, 0};
    ZSTD_outBuffer output = {out, size, 0};
    size_t status = ZSTD_decompressStream(source->zstd, &output, &input);
    advance(source, input.pos);
    source->stream = status ? STREAM_OPEN : STREAM_ENDED;
    if (ZSTD_isError(status))
        fail_to_unpack(source, ZSTD_getErrorName(status));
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
static size_t read_ids(Source *source, uint32_t *ids, size_t size)
{
    size_t done = 0;
    while (done < size && source->stream != STREAM_ENDED && !source->reader->place_failed) {
        done += source->fill(source, (uint8_t *)ids + done, size - done);
        if (done == size || source->rest.size || source->stream == STREAM_ENDED)
            continue;
        if (source->unread.size) {
            refill(source);
        } else {
            if (source->stream == STREAM_OPEN)
                fail_to_unpack(source, "it ends early");
            break;
        }
    }
    return done;
}

/* Asks for no more than is expected, and one id to see that it ends there. */
static bool read_rows(Source *source, const TileRows *rows)
{
    Reader *reader = source->reader;
    uint32_t ids[GRID_SIDE_MAX];
    size_t width = (size_t)rows->width;
    for (int32_t y = 0; y < rows->height; y++) {
        size_t count = read_ids(source, ids, width * ID_SIZE) / ID_SIZE;
        if (count < width)
            return reader_fail(reader, "the tile data has %zu tiles, too few for %d by %d",
                               (size_t)y * width + count, rows->width, rows->height);
        for (size_t x = 0; x < width; x++)
            ids[x] = le32toh(ids[x]);
        if (!rows->take_row(rows->context, y, ids))
            return false;
    }
    if (read_ids(source, ids, ID_SIZE))
        reader_fail(reader, "the tile data has too many tiles for %d by %d", rows->width,
                    rows->height);
    return !reader->place_failed;
}

static bool choose_decoder(Source *source, const json_t *layer)
{
    const char *encoding = node_text(layer, "encoding");
    source->fill = fill_from_numbers;
    if (!*encoding || text_is(encoding, "csv"))
        return true;
    source->is_base64 = text_is(encoding, "base64");
    if (!source->is_base64)
        return reader_fail(source->reader, "the encoding \"%s\" is neither csv nor base64",
                           encoding);

    const char *compression = node_text(layer, "compression");
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        source->fill = COMPRESSIONS[i].fill;
        if (text_is(compression, COMPRESSIONS[i].name))
            return true;
    }
    return reader_fail(source->reader, "the compression \"%s\" is not zlib, gzip or zstd",
                       compression);
}

bool tile_data_read(Reader *reader, const json_t *layer, TileText text, const TileRows *rows)
{
    Source source = {.reader = reader, .unread = text, .rest = {"", 0}};
    bool read = choose_decoder(&source, layer) && read_rows(&source, rows);
    inflateEnd(&source.zlib);
    ZSTD_freeDCtx(source.zstd);
    buffer_free(&source.text);
    buffer_free(&source.decoded);
    return read;
}
