#include "image/reading.h"

#include <string.h>

#include "base/memory.h"
#include "image/guess.h"

bool reading_parse_background(const char *text, Background *background)
{
    if (strcmp(text, "none") == 0) {
        *background = (Background){.kind = BACKGROUND_NONE};
        return true;
    }
    if (*text != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        return false;
    unsigned long rgb = strtoul(text + 1, NULL, 16);
    *background = (Background){
        BACKGROUND_COLOUR, {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX}};
    return true;
}

static Pixel *end_of(const Bitmap *bitmap)
{
    return bitmap->pixels + (ptrdiff_t)bitmap->width * bitmap->height;
}

/* Old tools have no transparency, and save their characters on a plain ground. */
static Background guess_background(const Bitmap *bitmap)
{
    for (const Pixel *pixel = bitmap->pixels, *end = end_of(bitmap); pixel < end; pixel++)
        if (!pixel_shows(*pixel))
            return (Background){.kind = BACKGROUND_NONE};
    return (Background){BACKGROUND_COLOUR, bitmap->pixels[0]};
}

static void clear_colour(Bitmap *bitmap, Pixel colour)
{
    for (Pixel *pixel = bitmap->pixels, *end = end_of(bitmap); pixel < end; pixel++)
        if (pixel->red == colour.red && pixel->green == colour.green && pixel->blue == colour.blue)
            *pixel = (Pixel){0};
}

/* The wishes always stand. The guess fills in what they leave out, as far as it fits them. */
static bool arrange(const Bitmap *bitmap, const Wishes *wishes, Arrangement *arrangement)
{
    if (wishes->has_layout && wishes->characters)
        return layout_fit(bitmap, wishes->layout, wishes->characters, arrangement);
    bool guessed = guess_arrangement(bitmap, arrangement);
    if (wishes->has_layout)
        return (guessed &&
                layout_fit(bitmap, wishes->layout, arrangement->characters, arrangement)) ||
               layout_fit(bitmap, wishes->layout, 1, arrangement);
    if (!wishes->characters)
        return guessed;
    if (guessed && layout_fit(bitmap, arrangement->layout, wishes->characters, arrangement))
        return true;
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++)
        if (layout_fit(bitmap, layout, wishes->characters, arrangement))
            return true;
    return false;
}

static char *explain(const Bitmap *bitmap, const Wishes *wishes)
{
    if (wishes->characters > 1)
        return mem_format("is %d by %d pixels, which does not divide into eight characters. They "
                          "take 12 by 8 equal frames, each at least %d pixels a side, in the "
                          "layout rm2000 or vx",
                          bitmap->width, bitmap->height, FRAME_SIDE_MIN);
    if (wishes->has_layout)
        return mem_format("is %d by %d pixels, which does not divide as the layout %s does. That "
                          "has %s, and no frame is under %d pixels a side",
                          bitmap->width, bitmap->height, LAYOUTS[wishes->layout].name,
                          LAYOUTS[wishes->layout].shape, FRAME_SIDE_MIN);
    return mem_format("is %d by %d pixels, and does not look like a character sheet. That has 3 by "
                      "4, 4 by 4 or 12 by 8 equal frames, each at least %d pixels a side, on a "
                      "clear or plain ground; or it is a Universal LPC sheet, or our template",
                      bitmap->width, bitmap->height, FRAME_SIDE_MIN);
}

char *reading_settle(Bitmap *bitmap, const Wishes *wishes, Reading *reading)
{
    reading->background = wishes->background.kind == BACKGROUND_GUESSED ? guess_background(bitmap)
                                                                        : wishes->background;
    if (reading->background.kind == BACKGROUND_COLOUR)
        clear_colour(bitmap, reading->background.colour);
    return arrange(bitmap, wishes, &reading->arrangement) ? NULL : explain(bitmap, wishes);
}

json_t *reading_json(const Reading *reading)
{
    const Arrangement *arrangement = &reading->arrangement;
    Pixel colour = reading->background.colour;
    json_t *background = reading->background.kind == BACKGROUND_COLOUR
                             ? json_sprintf("#%02x%02x%02x", colour.red, colour.green, colour.blue)
                             : NULL;
    return json_pack("{s:s, s:i, s:i, s:i, s:o?}", "layout", LAYOUTS[arrangement->layout].name,
                     "frame_width", arrangement->frame_width, "frame_height",
                     arrangement->frame_height, "characters", arrangement->characters, "background",
                     background);
}

json_t *reading_options_json(const Bitmap *bitmap)
{
    static const int32_t COUNTS[] = {1, CAST_SIZE};
    json_t *options = json_array();
    Arrangement unused;
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++)
        for (size_t i = 0; i < COUNT_OF(COUNTS); i++)
            if (layout_fit(bitmap, layout, COUNTS[i], &unused))
                json_array_append_new(options,
                                      json_pack("{s:s, s:i}", "layout", LAYOUTS[layout].name,
                                                "characters", COUNTS[i]));
    return options;
}
