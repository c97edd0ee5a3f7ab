#include "image/layout.h"

#include <string.h>

enum {
    LPC_SIDE = 64,
    LPC_COLUMNS = 13,
    LPC_ROWS = 21,
    LPC_WALK_ROW = 8,
    STENDHAL_WIDTH = 48,
    STENDHAL_HEIGHT = 64,
};

/* Every walk begins with a stride, so that one character gives the same sheet from any of them. */
/* clang-format off */
const LayoutSpec LAYOUTS[LAYOUT_COUNT] = {
    [LAYOUT_STENDHAL] = {"stendhal", {2, 3, 1, 0}, {1, 0, 1, 2, 1},
                         "3 by 4 frames of 48 by 64 pixels"},
    [LAYOUT_RM2000]   = {"rm2000",   {2, 3, 1, 0}, {1, 0, 1, 2, 1}, "3 by 4 equal frames"},
    [LAYOUT_VX]       = {"vx",       {0, 1, 2, 3}, {1, 0, 1, 2, 1}, "3 by 4 equal frames"},
    [LAYOUT_XP]       = {"xp",       {0, 1, 2, 3}, {0, 1, 2, 3, 0}, "4 by 4 equal frames"},
    [LAYOUT_LPC]      = {"lpc",      {2, 1, 3, 0}, {0, 1, 2, 3, 4, 5, 6, 7, 8},
                         "at least 13 by 21 frames of 64 by 64 pixels, or the walk's 9 by 4 alone"},
    [LAYOUT_TILEHOLD] = {"tilehold", {0, 1, 2, 3}, {0, 1, 2, 3, 4, 5, 6, 7, 8},
                         "5 by 4 or 9 by 4 square frames"},
};
/* clang-format on */

bool layout_parse(const char *name, Layout *layout)
{
    for (Layout each = 0; each < LAYOUT_COUNT; each++) {
        if (strcmp(name, LAYOUTS[each].name) == 0) {
            *layout = each;
            return true;
        }
    }
    return false;
}

bool layout_has_casts(Layout layout)
{
    return layout == LAYOUT_RM2000 || layout == LAYOUT_VX;
}

/* For a walk that fills the picture. */
static bool divide(const Bitmap *bitmap, int32_t columns, Arrangement *fit)
{
    int32_t across = columns * (fit->characters > 1 ? CAST_ACROSS : 1);
    int32_t down = FACINGS * (fit->characters > 1 ? CAST_DOWN : 1);
    fit->columns = columns;
    fit->frame_width = bitmap->width / across;
    fit->frame_height = bitmap->height / down;
    return bitmap->width % across == 0 && bitmap->height % down == 0 &&
           fit->frame_width >= FRAME_SIDE_MIN && fit->frame_height >= FRAME_SIDE_MIN;
}

static bool divide_in_squares(const Bitmap *bitmap, int32_t columns, Arrangement *fit)
{
    return divide(bitmap, columns, fit) && fit->frame_width == fit->frame_height;
}

/* Newer sheets add rows below, and large weapons widen them, but the walk stays where it is. The
 * generator also saves the walk alone, with or without the empty columns to its right. */
static bool find_lpc_walk(const Bitmap *bitmap, Arrangement *fit)
{
    int32_t columns = bitmap->width / LPC_SIDE, rows = bitmap->height / LPC_SIDE;
    bool is_whole = columns >= LPC_COLUMNS && rows >= LPC_ROWS;
    bool is_walk = (columns == WALK_COLUMNS_MAX || columns == LPC_COLUMNS) && rows == FACINGS;
    fit->columns = WALK_COLUMNS_MAX;
    fit->frame_width = fit->frame_height = LPC_SIDE;
    fit->first_row = is_whole ? LPC_WALK_ROW : 0;
    return bitmap->width % LPC_SIDE == 0 && bitmap->height % LPC_SIDE == 0 && (is_whole || is_walk);
}

static bool find_frames(const Bitmap *bitmap, Arrangement *fit)
{
    switch (fit->layout) {
    case LAYOUT_STENDHAL:
        return divide(bitmap, 3, fit) && fit->frame_width == STENDHAL_WIDTH &&
               fit->frame_height == STENDHAL_HEIGHT;
    case LAYOUT_XP:
        return divide(bitmap, 4, fit);
    case LAYOUT_LPC:
        return find_lpc_walk(bitmap, fit);
    case LAYOUT_TILEHOLD:
        return divide_in_squares(bitmap, WALK_COLUMNS_MIN, fit) ||
               divide_in_squares(bitmap, WALK_COLUMNS_MAX, fit);
    default:
        return divide(bitmap, 3, fit);
    }
}

bool layout_fit(const Bitmap *bitmap, Layout layout, int32_t characters, Arrangement *arrangement)
{
    Arrangement fit = {layout, .characters = characters};
    if ((characters > 1 && !layout_has_casts(layout)) || !find_frames(bitmap, &fit))
        return false;
    *arrangement = fit;
    return true;
}
