/* Turns a picture into stored sheets, as an upload does. An input is an Order, and then either the
 * chunks of a PNG or a drawing. Neither has a checksum or compression for a mutation to break. */
#include <endian.h>
#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "content/picture.h"
#include "fuzzer.h"
#include "image/fingerprint.h"
#include "image/reading.h"
#include "image/sheet.h"

/* Enough for a whole LPC sheet. */
enum { PIXELS_MAX = 1200000 };

typedef struct {
    uint8_t is_drawing, layout, characters, character, background;
} Order;

/* A drawing is a Canvas, and then Strokes. */
typedef struct {
    uint8_t columns, rows, frame_width, frame_height, scale, margin;
    Pixel ground;
} Canvas;

/* A rectangle in some of the frames: a bit for each row and column, repeating after eight. */
typedef struct {
    uint8_t x, y, width, height, rows, columns;
    Pixel colour;
} Stroke;

static void fill(Bitmap *bitmap, int32_t left, int32_t top, int32_t width, int32_t height,
                 Pixel colour)
{
    for (int32_t y = top; y < min32(top + height, bitmap->height); y++)
        for (int32_t x = left; x < min32(left + width, bitmap->width); x++)
            bitmap->pixels[y * bitmap->width + x] = colour;
}

static void draw_stroke(Bitmap *bitmap, const Canvas *canvas, const Stroke *stroke, int32_t scale)
{
    for (int32_t row = 0; row < canvas->rows; row++)
        for (int32_t column = 0; column < canvas->columns; column++)
            if (stroke->rows >> row % 8 & stroke->columns >> column % 8 & 1)
                fill(bitmap, (column * canvas->frame_width + stroke->x) * scale,
                     (row * canvas->frame_height + stroke->y) * scale,
                     min32(stroke->width, canvas->frame_width) * scale,
                     min32(stroke->height, canvas->frame_height) * scale, stroke->colour);
}

static bool draw(Input input, Bitmap *bitmap)
{
    Canvas canvas;
    if (!take(&input, &canvas, sizeof canvas))
        return false;
    int32_t scale = 1 + canvas.scale % 8;
    int32_t width = canvas.columns * canvas.frame_width * scale + canvas.margin % 4;
    int32_t height = canvas.rows * canvas.frame_height * scale + canvas.margin / 4 % 4;
    if (!width || !height || (int64_t)width * height > PIXELS_MAX)
        return false;
    *bitmap = (Bitmap){width, height, mem_alloc((size_t)width * (size_t)height, sizeof(Pixel))};
    fill(bitmap, 0, 0, width, height, canvas.ground);
    for (Stroke stroke; take(&input, &stroke, sizeof stroke);)
        draw_stroke(bitmap, &canvas, &stroke, scale);
    return true;
}

static void append_number(Buffer *png, size_t number)
{
    buffer_append(png, &(uint32_t){htobe32((uint32_t)number)}, sizeof(uint32_t));
}

/* The input has a chunk's size in two bytes, its type, and its data, which is not deflated. */
static bool append_chunk(Input *input, Buffer *png)
{
    uint16_t stated = 0;
    uint8_t type[4];
    if (!take(input, &stated, sizeof stated) || !take(input, type, sizeof type))
        return false;
    uLong size = (uLong)min64(be16toh(stated), (int64_t)input->size);
    uLong stored = compressBound(size);
    uint8_t *data = mem_alloc(stored, 1);
    if (memcmp(type, "IDAT", sizeof type) == 0)
        compress2(data, &stored, input->bytes, size, Z_NO_COMPRESSION);
    else
        memcpy(data, input->bytes, stored = size);
    *input = (Input){input->bytes + size, input->size - size};

    append_number(png, stored);
    buffer_append(png, type, sizeof type);
    buffer_append(png, data, stored);
    append_number(png, crc32_z(crc32(0, type, sizeof type), data, stored));
    free(data);
    return true;
}

/* With both decoders: that of uploads, and that of packs. */
static bool decode(Input input, Bitmap *bitmap)
{
    Buffer png = {0};
    buffer_append(&png, "\x89PNG\r\n\x1a\n", 8);
    while (append_chunk(&input, &png)) {
    }
    bool decoded = !image_decode_png(png.bytes, png.size, bitmap);
    int32_t width = 0, height = 0;
    if (!picture_check(&png, NULL, &width, &height)) {
        require(!decoded || (width == bitmap->width && height == bitmap->height),
                "the decoders differ on the size");
        picture_is_plain(&png, NULL, (PicturePart){width / 2, height / 2, width, height});
    }
    buffer_free(&png);
    return decoded;
}

static void check_sheet(const Sheet *sheet)
{
    const Bitmap *made = &sheet->bitmap;
    int32_t side = made->height / FACINGS;
    require(side <= SHEET_FRAME_SIDE_MAX && made->width % side == 0 &&
                made->width / side >= WALK_COLUMNS_MIN && made->width / side <= WALK_COLUMNS_MAX &&
                sheet->png.size <= SHEET_BYTES_MAX,
            "a sheet of %d by %d is not in our layout", made->width, made->height);
    Bitmap stored;
    require(!image_decode_png(sheet->png.bytes, sheet->png.size, &stored) &&
                stored.width == made->width && stored.height == made->height &&
                memcmp(stored.pixels, made->pixels,
                       (size_t)made->width * (size_t)made->height * sizeof(Pixel)) == 0,
            "the stored sheet is not what was drawn");
    free(stored.pixels);
    Fingerprint fingerprint = fingerprint_of(made);
    require(fingerprint_distance(&fingerprint, &fingerprint) == FINGERPRINT_SAME,
            "a sheet is not known again");
}

static void make_sheet(Bitmap *bitmap, const Order *order)
{
    static const int32_t COUNTS[] = {0, 1, CAST_SIZE};
    const Wishes wishes = {
        .has_layout = order->layout < LAYOUT_COUNT,
        .layout = order->layout % LAYOUT_COUNT,
        .characters = COUNTS[order->characters % COUNT_OF(COUNTS)],
        .background = {order->background % (BACKGROUND_COLOUR + 1), bitmap->pixels[0]},
    };
    Reading reading;
    char *cause = reading_settle(bitmap, &wishes, &reading);
    json_decref(reading_options_json(bitmap));
    Sheet sheet;
    if (!cause && sheet_make(bitmap, &reading.arrangement,
                             order->character % reading.arrangement.characters, &sheet)) {
        check_sheet(&sheet);
        sheet_free(&sheet);
    }
    free(cause);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Input input = {bytes, size};
    Order order;
    Bitmap bitmap = {0};
    if (take(&input, &order, sizeof order) && (order.is_drawing ? draw : decode)(input, &bitmap))
        make_sheet(&bitmap, &order);
    free(bitmap.pixels);
    return 0;
}
