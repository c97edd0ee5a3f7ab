/* layout.h: how the tools that draw characters arrange their sheets. docs/sprites.md has the same
 * table, in words. */
#pragma once

#include "image/image.h"

enum { FRAME_SIDE_MIN = 12, WALK_COLUMNS_MIN = 5, WALK_COLUMNS_MAX = 9 };
/* A sheet has one character, or a cast of them. */
enum { CAST_ACROSS = 4, CAST_DOWN = 2, CAST_SIZE = CAST_ACROSS * CAST_DOWN };
/* In the order of our own rows. */
enum { FACING_DOWN, FACING_LEFT, FACING_RIGHT, FACING_UP, FACINGS };

/* Where two would read a picture alike, the earlier is named. */
typedef enum {
    LAYOUT_STENDHAL,
    LAYOUT_RM2000,
    LAYOUT_VX,
    LAYOUT_XP,
    LAYOUT_LPC,
    LAYOUT_TILEHOLD,
    LAYOUT_COUNT,
} Layout;

typedef struct {
    const char *name;
    int32_t rows[FACINGS];             /* the one that faces each way */
    int32_t columns[WALK_COLUMNS_MAX]; /* the one that stands, then those of the walk */
    const char *shape;                 /* what a sheet of one character is like, in words */
} LayoutSpec;

extern const LayoutSpec LAYOUTS[LAYOUT_COUNT];

typedef struct {
    Layout layout;
    int32_t characters; /* 1, or CAST_SIZE */
    int32_t frame_width, frame_height;
    int32_t columns;   /* of one character's walk */
    int32_t first_row; /* of the walk */
} Arrangement;

/* False if there is no such layout. */
bool layout_parse(const char *name, Layout *layout);
bool layout_has_casts(Layout layout);
/* False, leaving the arrangement as it is, if the picture's size rules that out. */
bool layout_fit(const Bitmap *bitmap, Layout layout, int32_t characters, Arrangement *arrangement);
