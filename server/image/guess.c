/* Size does not settle a layout, so the picture must. The true grid is the one whose neighbouring
 * frames look alike, being steps of one walk. The true order of rows is the one that puts mirror
 * images in the rows for left and right. */
#include "image/guess.h"

#include <stdlib.h>

#include "base/memory.h"

/* Of the colours' total difference, 0 to 765: a shade or two. */
enum { SAME_COLOUR = 48 };

/* Of likeness: enough to look no further, and too little for a sheet. */
static const double LIKENESS_SURE = 0.62, LIKENESS_MIN = 0.5;
/* A character touches its frame here and there. A scene or a tileset runs right across. */
static const double EDGE_COVER_MAX = 0.2;

/* Part of a bitmap, cut into frames. */
typedef struct {
    const Bitmap *bitmap;
    int32_t width, height; /* of a frame */
    int32_t first_row, rows, columns;
    int32_t walk_columns; /* those of one character */
} Frames;

typedef struct {
    int32_t column, row;
    bool mirrored;
} Frame;

/* Counts of pixels, over pairs of frames. */
typedef struct {
    int64_t either, both, same_colour;
} Overlap;

static Pixel pixel_of(const Frames *frames, Frame frame, int32_t x, int32_t y)
{
    return bitmap_at(frames->bitmap,
                     frame.column * frames->width + (frame.mirrored ? frames->width - 1 - x : x),
                     (frames->first_row + frame.row) * frames->height + y);
}

static void compare(const Frames *frames, Frame one, Frame other, Overlap *overlap)
{
    for (int32_t y = 0; y < frames->height; y++) {
        for (int32_t x = 0; x < frames->width; x++) {
            Pixel a = pixel_of(frames, one, x, y), b = pixel_of(frames, other, x, y);
            overlap->either += pixel_shows(a) || pixel_shows(b);
            if (!pixel_shows(a) || !pixel_shows(b))
                continue;
            overlap->both++;
            overlap->same_colour +=
                abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue) <= SAME_COLOUR;
        }
    }
}

static double share(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

/* How much of the frames' left and upper edges is drawn on. */
static double edge_cover(const Frames *frames)
{
    int64_t drawn = 0;
    for (int32_t row = 0; row < frames->rows; row++) {
        for (int32_t column = 0; column < frames->columns; column++) {
            Frame frame = {column, .row = row};
            for (int32_t x = 0; x < frames->width; x++)
                drawn += pixel_shows(pixel_of(frames, frame, x, 0));
            for (int32_t y = 0; y < frames->height; y++)
                drawn += pixel_shows(pixel_of(frames, frame, 0, y));
        }
    }
    return share(drawn, (int64_t)frames->rows * frames->columns * (frames->width + frames->height));
}

/* From 0 to 1: how far each frame covers the next of its walk, and how far those of the first row,
 * which faces to or from the viewer, cover their own mirror images. Wings change too much between
 * frames for the first alone. */
static double likeness(const Frames *frames)
{
    if (edge_cover(frames) > EDGE_COVER_MAX)
        return 0;
    Overlap steps = {0}, mirrors = {0};
    for (int32_t row = 0; row < frames->rows; row++) {
        for (int32_t column = 0; column < frames->columns; column++) {
            Frame frame = {column, .row = row};
            if (column % frames->walk_columns)
                compare(frames, frame, (Frame){column - 1, .row = row}, &steps);
            if (row % FACINGS == 0)
                compare(frames, frame, (Frame){column, row, .mirrored = true}, &mirrors);
        }
    }
    return (share(steps.both, steps.either) + share(mirrors.both, mirrors.either)) / 2;
}

static bool has_empty_frame(const Frames *frames)
{
    for (int32_t at = 0; at < frames->rows * frames->columns; at++) {
        Frame frame = {at % frames->columns, .row = at / frames->columns};
        Overlap itself = {0};
        compare(frames, frame, frame, &itself);
        if (!itself.both)
            return true;
    }
    return false;
}

/* How well each character's row `one` mirrors its row `other`, in shape and in colour. */
static double symmetry(const Frames *frames, int32_t one, int32_t other)
{
    Overlap overlap = {0};
    for (int32_t top = 0; top < frames->rows; top += FACINGS)
        for (int32_t stand = 1; stand < frames->columns; stand += frames->walk_columns)
            compare(frames, (Frame){stand, .row = top + one},
                    (Frame){stand, top + other, .mirrored = true}, &overlap);
    return share(overlap.both + overlap.same_colour, overlap.either);
}

/* How well the rows mirror each other if they face as in that layout. Front and back share an
 * outline too. */
static double facing_symmetry(const Frames *frames, Layout layout)
{
    const int32_t *rows = LAYOUTS[layout].rows;
    return symmetry(frames, rows[FACING_LEFT], rows[FACING_RIGHT]) +
           symmetry(frames, rows[FACING_DOWN], rows[FACING_UP]);
}

static Frames frames_of(const Bitmap *bitmap, const Arrangement *arrangement)
{
    bool is_cast = arrangement->characters > 1;
    return (Frames){
        .bitmap = bitmap,
        .width = arrangement->frame_width,
        .height = arrangement->frame_height,
        .first_row = arrangement->first_row,
        .rows = FACINGS * (is_cast ? CAST_DOWN : 1),
        .columns = arrangement->columns * (is_cast ? CAST_ACROSS : 1),
        .walk_columns = arrangement->columns,
    };
}

/* Of the layouts that cut the picture into the same frames, takes the one whose rows fit best. */
static void settle_facings(const Bitmap *bitmap, Arrangement *guess)
{
    Frames frames = frames_of(bitmap, guess);
    double best = facing_symmetry(&frames, guess->layout);
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        Arrangement rival;
        if (layout == guess->layout || !layout_fit(bitmap, layout, guess->characters, &rival) ||
            rival.columns != guess->columns || rival.frame_height != guess->frame_height)
            continue;
        double score = facing_symmetry(&frames, layout);
        if (score > best) {
            best = score;
            *guess = rival;
        }
    }
}

bool guess_arrangement(const Bitmap *bitmap, Arrangement *guess)
{
    /* The finest come first, and need only be good, since blocks of whole frames look alike too. */
    static const struct {
        Layout layout;
        int32_t characters;
        bool is_fine;
    } GRIDS[] = {
        {LAYOUT_TILEHOLD, 1, true}, {LAYOUT_LPC, 1, true}, {LAYOUT_VX, CAST_SIZE, true},
        {LAYOUT_VX, 1, false},      {LAYOUT_XP, 1, false},
    };

    double best = LIKENESS_MIN;
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(GRIDS); i++) {
        Arrangement grid;
        if (!layout_fit(bitmap, GRIDS[i].layout, GRIDS[i].characters, &grid))
            continue;
        Frames frames = frames_of(bitmap, &grid);
        double score = likeness(&frames);
        /* A few large frames can look alike by chance, but then they seldom all hold something. */
        if (score <= best || (!GRIDS[i].is_fine && has_empty_frame(&frames)))
            continue;
        best = score;
        found = true;
        *guess = grid;
        if (GRIDS[i].is_fine && score >= LIKENESS_SURE)
            break;
    }
    if (found)
        settle_facings(bitmap, guess);
    return found;
}
