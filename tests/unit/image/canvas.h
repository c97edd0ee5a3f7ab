/* canvas.h: pictures of sheets, drawn for a test. */
#pragma once

#include "image/sheet.h"

typedef struct {
    Bitmap bitmap;
    Arrangement arrangement;
} Canvas;

/* A clear picture of one character's frames, `columns` by four. Free its bitmap's pixels. */
Canvas canvas_create(Layout layout, int32_t columns, int32_t frame_width, int32_t frame_height);

typedef struct {
    int32_t x, y, width, height;
} Patch;

void canvas_paint(Canvas *canvas, int32_t column, int32_t row, Patch patch, Pixel colour);
void canvas_paint_all(Canvas *canvas, Patch patch, Pixel colour);
/* Frees the canvas. */
Sheet canvas_finish(Canvas *canvas);
