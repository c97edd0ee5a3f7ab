#include "image/sheet.h"

#include <assert.h>
#include <string.h>
#include <sys/param.h>

#include "base/memory.h"

typedef struct {
    int32_t x, y;
} Point;

/* It excludes its right and bottom. */
typedef struct {
    int32_t left, top, right, bottom;
} Box;

/* A character's frames where they lie in the picture, in the order that we store them. */
typedef struct {
    const Bitmap *picture;
    Point corners[FACINGS * WALK_COLUMNS_MAX];
    int32_t columns, count;
    int32_t width, height; /* of a frame */
    int32_t grain;         /* how many of the picture's pixels, each way, make one of these */
} Walk;

static Walk find_walk(const Bitmap *picture, const Arrangement *arrangement, int32_t character)
{
    const LayoutSpec *spec = &LAYOUTS[arrangement->layout];
    Walk walk = {picture, .columns = MAX(arrangement->columns, WALK_COLUMNS_MIN),
                 .width = arrangement->frame_width, .height = arrangement->frame_height,
                 .grain = 1};
    int32_t first_column = character % CAST_ACROSS * arrangement->columns;
    int32_t first_row = character / CAST_ACROSS * FACINGS + arrangement->first_row;
    for (int32_t facing = 0; facing < FACINGS; facing++)
        for (int32_t column = 0; column < walk.columns; column++)
            walk.corners[walk.count++] =
                (Point){(first_column + spec->columns[column]) * walk.width,
                        (first_row + spec->rows[facing]) * walk.height};
    return walk;
}

static Pixel pixel_of(const Walk *walk, int32_t frame, int32_t x, int32_t y)
{
    Point corner = walk->corners[frame];
    Pixel pixel = bitmap_at(walk->picture, corner.x + x * walk->grain, corner.y + y * walk->grain);
    return pixel.alpha ? pixel : (Pixel){0};
}

/* The least square that is centred like the frames, stands on their lowest pixel and holds all of
 * them. It may reach beyond them. False if nothing shows. */
static bool find_square(const Walk *walk, Box *square)
{
    Box drawn = {walk->width, walk->height, 0, 0};
    bool shows = false;
    for (int32_t frame = 0; frame < walk->count; frame++) {
        for (int32_t y = 0; y < walk->height; y++) {
            for (int32_t x = 0; x < walk->width; x++) {
                Pixel pixel = pixel_of(walk, frame, x, y);
                shows |= pixel_shows(pixel);
                if (pixel.alpha)
                    drawn = (Box){MIN(drawn.left, x), MIN(drawn.top, y), MAX(drawn.right, x + 1),
                                  MAX(drawn.bottom, y + 1)};
            }
        }
    }
    int32_t margin = MIN(drawn.left, walk->width - drawn.right);
    int32_t side = MAX(walk->width - 2 * margin, drawn.bottom - drawn.top);
    side = MAX(side, FRAME_SIDE_MIN);
    side += (side + walk->width) % 2;
    *square = (Box){(walk->width - side) / 2, drawn.bottom - side, (walk->width + side) / 2,
                    drawn.bottom};
    return shows;
}

static int32_t common_divisor(int32_t a, int32_t b)
{
    while (b) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool differ(Pixel a, Pixel b)
{
    return memcmp(&a, &b, sizeof a) != 0;
}

/* Art that was enlarged changes colour only at multiples of the enlargement. */
static void undo_enlargement(Walk *walk)
{
    int32_t grain = common_divisor(walk->width, walk->height);
    for (int32_t frame = 0; frame < walk->count; frame++) {
        for (int32_t y = 0; y < walk->height && grain > 1; y++) {
            for (int32_t x = 0; x < walk->width; x++) {
                Pixel pixel = pixel_of(walk, frame, x, y);
                if (x && differ(pixel, pixel_of(walk, frame, x - 1, y)))
                    grain = common_divisor(grain, x);
                if (y && differ(pixel, pixel_of(walk, frame, x, y - 1)))
                    grain = common_divisor(grain, y);
            }
        }
    }
    assert(grain > 0);
    walk->grain = grain;
    walk->width /= grain;
    walk->height /= grain;
}

/* Of a square block of a frame. Colours count by their alpha, so clear pixels darken no edge. */
static Pixel average(const Walk *walk, int32_t frame, Point corner, int32_t side)
{
    int64_t red = 0, green = 0, blue = 0, alpha = 0, area = (int64_t)side * side;
    for (int32_t y = MAX(corner.y, 0); y < MIN(corner.y + side, walk->height); y++) {
        for (int32_t x = MAX(corner.x, 0); x < MIN(corner.x + side, walk->width); x++) {
            Pixel pixel = pixel_of(walk, frame, x, y);
            red += (int64_t)pixel.red * pixel.alpha;
            green += (int64_t)pixel.green * pixel.alpha;
            blue += (int64_t)pixel.blue * pixel.alpha;
            alpha += pixel.alpha;
        }
    }
    if (!alpha)
        return (Pixel){0};
    return (Pixel){(uint8_t)(red / alpha), (uint8_t)(green / alpha), (uint8_t)(blue / alpha),
                   (uint8_t)howmany(alpha, area)};
}

/* That square of every frame, `shrink` times smaller. */
static Bitmap draw(const Walk *walk, Box square, int32_t shrink)
{
    int32_t side = howmany(square.bottom - square.top, shrink);
    Point origin = {(walk->width - side * shrink) / 2, square.bottom - side * shrink};
    Bitmap bitmap = {side * walk->columns, side * FACINGS, NULL};
    bitmap.pixels = mem_alloc((size_t)bitmap.width * (size_t)bitmap.height, sizeof(Pixel));
    Pixel *next = bitmap.pixels;
    for (int32_t y = 0; y < bitmap.height; y++) {
        for (int32_t x = 0; x < bitmap.width; x++) {
            Point corner = {origin.x + x % side * shrink, origin.y + y % side * shrink};
            *next++ = average(walk, y / side * walk->columns + x / side, corner, shrink);
        }
    }
    return bitmap;
}

bool sheet_make(const Bitmap *picture, const Arrangement *arrangement, int32_t character,
                Sheet *sheet)
{
    *sheet = (Sheet){0};
    Walk walk = find_walk(picture, arrangement, character);
    Box square;
    if (!find_square(&walk, &square))
        return false;
    if (square.bottom - square.top > SHEET_FRAME_SIDE_MAX) {
        undo_enlargement(&walk);
        find_square(&walk, &square);
    }
    int32_t shrink = howmany(square.bottom - square.top, SHEET_FRAME_SIDE_MAX);
    do {
        free(sheet->bitmap.pixels);
        sheet->bitmap = draw(&walk, square, shrink);
        image_encode_png(&sheet->bitmap, &sheet->png);
        shrink += howmany(shrink, 2);
    } while (sheet->png.size > SHEET_BYTES_MAX);
    return true;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->bitmap.pixels);
    buffer_free(&sheet->png);
}
