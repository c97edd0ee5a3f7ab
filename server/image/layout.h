/* layout.h: how the tools that draw characters arrange their sheets, and which one drew this. */
#pragma once

#include "image/image.h"

enum { FRAME_SIDE_MIN = 12 };

typedef enum {
    LAYOUT_RM2000,
    LAYOUT_STENDHAL,
    LAYOUT_VX,
    LAYOUT_XP,
    LAYOUT_LPC,
    LAYOUT_COUNT,
} Layout;

extern const char *const LAYOUT_NAMES[LAYOUT_COUNT];

typedef struct {
    Layout layout;
    int32_t frame_width, frame_height;
    int32_t characters; /* 1, or 8 as four across and two down */
} Arrangement;

/* The bitmap's background is clear. False if it looks like no character sheet. */
bool layout_guess(const Bitmap *bitmap, Arrangement *guess);
