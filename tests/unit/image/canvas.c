#include "image/canvas.h"

#include "base/memory.h"
#include "unit.h"

Canvas canvas_create(Layout layout, int32_t columns, int32_t frame_width, int32_t frame_height)
{
    Bitmap bitmap = {columns * frame_width, FACINGS * frame_height, NULL};
    bitmap.pixels = mem_alloc((size_t)bitmap.width * (size_t)bitmap.height, sizeof(Pixel));
    Canvas canvas = {.bitmap = bitmap};
    ck_assert(layout_fit(&bitmap, layout, 1, &canvas.arrangement));
    return canvas;
}

void canvas_paint(Canvas *canvas, int32_t column, int32_t row, Patch patch, Pixel colour)
{
    int32_t left = column * canvas->arrangement.frame_width + patch.x;
    int32_t top = row * canvas->arrangement.frame_height + patch.y;
    for (int32_t y = top; y < top + patch.height; y++)
        for (int32_t x = left; x < left + patch.width; x++)
            canvas->bitmap.pixels[y * canvas->bitmap.width + x] = colour;
}

void canvas_paint_all(Canvas *canvas, Patch patch, Pixel colour)
{
    for (int32_t row = 0; row < FACINGS; row++)
        for (int32_t column = 0; column < canvas->arrangement.columns; column++)
            canvas_paint(canvas, column, row, patch, colour);
}

Sheet canvas_finish(Canvas *canvas)
{
    Sheet sheet;
    ck_assert(sheet_make(&canvas->bitmap, &canvas->arrangement, 0, &sheet));
    free(canvas->bitmap.pixels);
    return sheet;
}
