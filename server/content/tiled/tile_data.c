#include "content/tiled/tile_data.h"

#include <endian.h>
#include <sodium.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "content/tiled/node.h"

enum { ZLIB_OR_GZIP_WINDOW_BITS = MAX_WBITS + 32 };

typedef struct {
    Reader *reader;
    Span rest; /* what has not been decoded */
    z_stream zlib;
    ZSTD_DCtx *zstd;
    bool ended; /* The compressed stream has, with its checksum. */
} Source;

/* Each of these fills `ids` as far as it can, and returns how many bytes of it that is. */
typedef size_t Fill(Source *source, uint32_t *ids, size_t size);

static void advance(Source *source, size_t size)
{
    source->rest.start += size;
    source->rest.size -= size;
}

static bool is_separator(char character)
{
    return character == ',' || (unsigned char)character <= ' ';
}

static size_t fill_from_numbers(Source *source, uint32_t *ids, size_t size)
{
    const char *at = source->rest.start;
    const char *end = at + source->rest.size;
    size_t count = 0;
    for (; count < size / sizeof *ids; count++) {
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
        ids[count] = htole32((uint32_t)id);
    }
    advance(source, (size_t)(at - source->rest.start));
    return count * sizeof *ids;
}

static size_t fill_from_bytes(Source *source, uint32_t *ids, size_t size)
{
    size = size < source->rest.size ? size : source->rest.size;
    memcpy(ids, source->rest.start, size);
    advance(source, size);
    return size;
}

static size_t fill_from_zlib(Source *source, uint32_t *ids, size_t size)
{
    z_stream *stream = &source->zlib;
    if (!stream->state) {
        stream->next_in = (const Bytef *)source->rest.start;
        stream->avail_in = (uInt)source->rest.size;
        if (inflateInit2(stream, ZLIB_OR_GZIP_WINDOW_BITS) != Z_OK)
            abort(); /* out of memory */
    }
    stream->next_out = (Bytef *)ids;
    stream->avail_out = (uInt)size;
    int status = inflate(stream, Z_NO_FLUSH);
    if (status != Z_STREAM_END && stream->avail_out)
        reader_fail(source->reader, "the compressed tile data is damaged: %s",
                    stream->msg ? stream->msg : "it ends early");
    return size - stream->avail_out;
}

static size_t fill_from_zstd(Source *source, uint32_t *ids, size_t size)
{
    if (!source->zstd && !(source->zstd = ZSTD_createDCtx()))
        abort(); /* out of memory */
    if (source->ended)
        return 0;
    ZSTD_inBuffer in = {source->rest.start, source->rest.size, 0};
    ZSTD_outBuffer out = {ids, size, 0};
    size_t status = ZSTD_decompressStream(source->zstd, &out, &in);
    advance(source, in.pos);
    source->ended = status == 0;
    if (ZSTD_isError(status) || (!source->ended && out.pos < size))
        reader_fail(source->reader, "the compressed tile data is damaged: %s",
                    ZSTD_isError(status) ? ZSTD_getErrorName(status) : "it ends early");
    return out.pos;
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

/* Asks for no more than is expected, and one id to see that it ends there. */
static bool read_rows(Source *source, Fill *fill, const TileRows *rows)
{
    Reader *reader = source->reader;
    uint32_t ids[GRID_SIDE_MAX];
    size_t width = (size_t)rows->width;
    for (int32_t y = 0; y < rows->height; y++) {
        size_t count = fill(source, ids, width * sizeof *ids) / sizeof *ids;
        if (count < width)
            return reader_fail(reader, "the tile data has %zu tiles, too few for %d by %d",
                               (size_t)y * width + count, rows->width, rows->height);
        for (size_t x = 0; x < width; x++)
            ids[x] = le32toh(ids[x]);
        if (!rows->take_row(rows->context, y, ids))
            return false;
    }
    if (fill(source, ids, sizeof *ids))
        reader_fail(reader, "the tile data has too many tiles for %d by %d", rows->width,
                    rows->height);
    return !reader->place_failed;
}

static bool read_base64(Reader *reader, Fill *fill, Span text, const TileRows *rows)
{
    size_t size = text.size / 4 * 3 + 1;
    uint8_t *bytes = mem_alloc(size, 1);
    bool read = sodium_base642bin(bytes, size, text.start, text.size, " \t\r\n\\", &size, NULL,
                                  sodium_base64_VARIANT_ORIGINAL) == 0;
    Source source = {.reader = reader, .rest = {(const char *)bytes, size}};
    read = read ? read_rows(&source, fill, rows)
                : reader_fail(reader, "the tile data is not valid base64");
    inflateEnd(&source.zlib);
    ZSTD_freeDCtx(source.zstd);
    free(bytes);
    return read;
}

bool tile_data_read(Reader *reader, const json_t *layer, Span text, const TileRows *rows)
{
    const char *encoding = node_text(layer, "encoding");
    if (!*encoding || text_is(encoding, "csv"))
        return read_rows(&(Source){.reader = reader, .rest = text}, fill_from_numbers, rows);
    if (!text_is(encoding, "base64"))
        return reader_fail(reader, "the encoding \"%s\" is neither csv nor base64", encoding);

    const char *compression = node_text(layer, "compression");
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++)
        if (text_is(compression, COMPRESSIONS[i].name))
            return read_base64(reader, COMPRESSIONS[i].fill, text, rows);
    return reader_fail(reader, "the compression \"%s\" is not zlib, gzip or zstd", compression);
}
