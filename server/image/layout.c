/* Size does not settle a layout, so the picture must. The true grid is the one whose neighbouring
 * frames look alike, being steps of one walk. The true order of rows is the one that puts mirror
 * images in the rows for left and right. */
#include "image/layout.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    FACINGS = 4,
    LPC_SIDE = 64,
    LPC_COLUMNS = 13,
    LPC_ROWS = 21,
    LPC_WALK_ROW = 8,
    LPC_WALK_COLUMNS = 9,
    STENDHAL_WIDTH = 48,
    STENDHAL_HEIGHT = 64,
    /* Of the colours' total difference, 0 to 765: a shade or two. */
    SAME_COLOUR = 48,
};

/* Of likeness: enough to look no further, and too little for a sheet. */
static const double LIKENESS_SURE = 0.62, LIKENESS_MIN = 0.5;
/* A character touches its frame here and there. A scene or a tileset runs right across. */
static const double EDGE_COVER_MAX = 0.2;

const char *const LAYOUT_NAMES[LAYOUT_COUNT] = {"rm2000", "stendhal", "vx", "xp", "lpc"};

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
    if (frames->width < FRAME_SIDE_MIN || frames->height < FRAME_SIDE_MIN ||
        edge_cover(frames) > EDGE_COVER_MAX)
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

static Layout layout_of(const Frames *frames)
{
    if (frames->walk_columns == FACINGS)
        return LAYOUT_XP;
    /* Down, left, right, up; or else up, right, down, left. Front and back share an outline too. */
    if (symmetry(frames, 1, 2) + symmetry(frames, 0, 3) >=
        symmetry(frames, 1, 3) + symmetry(frames, 0, 2))
        return LAYOUT_VX;
    bool is_stendhal = frames->width == STENDHAL_WIDTH && frames->height == STENDHAL_HEIGHT &&
                       frames->rows == FACINGS;
    return is_stendhal ? LAYOUT_STENDHAL : LAYOUT_RM2000;
}

/* Newer sheets add rows below, and large weapons widen them, but the walk stays where it is. */
static bool is_lpc(const Bitmap *bitmap)
{
    Frames walk = {bitmap,  LPC_SIDE,         LPC_SIDE,        LPC_WALK_ROW,
                   FACINGS, LPC_WALK_COLUMNS, LPC_WALK_COLUMNS};
    return bitmap->width >= LPC_COLUMNS * LPC_SIDE && bitmap->height >= LPC_ROWS * LPC_SIDE &&
           bitmap->width % LPC_SIDE == 0 && bitmap->height % LPC_SIDE == 0 &&
           likeness(&walk) >= LIKENESS_SURE;
}

bool layout_guess(const Bitmap *bitmap, Arrangement *guess)
{
    /* The finest comes first, since blocks of whole frames look alike too. */
    static const struct {
        int32_t columns, rows, walk_columns, characters;
    } GRIDS[] = {{12, 8, 3, 8}, {3, 4, 3, 1}, {4, 4, 4, 1}};

    if (is_lpc(bitmap)) {
        *guess = (Arrangement){LAYOUT_LPC, LPC_SIDE, LPC_SIDE, 1};
        return true;
    }
    double best = LIKENESS_MIN;
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(GRIDS); i++) {
        int32_t columns = GRIDS[i].columns, rows = GRIDS[i].rows;
        if (bitmap->width % columns || bitmap->height % rows)
            continue;
        Frames frames = {bitmap,  bitmap->width / columns, bitmap->height / rows, 0, rows,
                         columns, GRIDS[i].walk_columns};
        double score = likeness(&frames);
        if (score <= best)
            continue;
        best = score;
        found = true;
        *guess =
            (Arrangement){layout_of(&frames), frames.width, frames.height, GRIDS[i].characters};
        if (guess->characters > 1 && score >= LIKENESS_SURE)
            break;
    }
    return found;
}
