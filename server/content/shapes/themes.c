/* themes.json. */
#include <math.h>

#include "content/shapes/common.h"

/* WCAG's least contrasts for text, at its levels AA and AAA. */
static const double READABLE = 4.5, HIGH = 7;

static const char *const ON_PANELS[] = {"white", "mist", "gold", "amber", "sand",  "lime",
                                        "sky",   "aqua", "pink", "peach", "coral", NULL};

/* Each colour of text, and what it is written on. */
static const struct {
    const char *const *texts;
    const char *ground;
} PAIRINGS[] = {
    {ON_PANELS, "ink"},
    {ON_PANELS, "night"},
    {ON_PANELS, "dusk"},
    {ON_PANELS, "slate"},
    {(const char *const[]){"white", NULL}, "steel"},
    {(const char *const[]){"white", NULL}, "crimson"},
    {(const char *const[]){"white", NULL}, "moss"},
    {(const char *const[]){"bark", NULL}, "accent"},
};

static double luminance_of(const json_t *colour)
{
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126}; /* blue, green, red */
    unsigned long channels = strtoul(json_string_value(colour) + 1, NULL, 16);
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(WEIGHTS); i++, channels >>= 8) {
        double level = (double)(channels & 0xff) / 255;
        sum += WEIGHTS[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast_of(const json_t *first, const json_t *second)
{
    double ratio = (luminance_of(first) + 0.05) / (luminance_of(second) + 0.05);
    return fmax(ratio, 1 / ratio);
}

static void finish_theme(const Reading *reading)
{
    if (reading->site->loader->faults->error_count != reading->errors_before)
        return;
    const json_t *colours = json_object_get(reading->tidy, "colours");
    double least = json_is_true(json_object_get(reading->tidy, "high_contrast")) ? HIGH : READABLE;
    Site site = site_member(reading->site, "colours");
    for (size_t i = 0; i < COUNT_OF(PAIRINGS); i++) {
        const json_t *ground = json_object_get(colours, PAIRINGS[i].ground);
        for (const char *const *text = PAIRINGS[i].texts; *text; text++) {
            double contrast = contrast_of(json_object_get(colours, *text), ground);
            if (contrast < least)
                site_warning(&site, "%s on %s is hard to read: its contrast is %.1f, and needs %g",
                             *text, PAIRINGS[i].ground, floor(contrast * 10) / 10, least);
        }
    }
}

/* The defaults are those of web/src/palette.js, as a test makes sure. */
// clang-format off
#define COLOUR(name, usual, use) {name, FIELD_COLOUR, use, .fallback_text = (usual)}

static const Shape COLOURS = {(const Field[]){
    COLOUR("ink", "#1e1626", "The darkest ground: the page, fields, slots and every outline."),
    COLOUR("night", "#261e33", "The foot of a panel."),
    COLOUR("dusk", "#332c47", "The top of a panel."),
    COLOUR("slate", "#3a3550", "Plain buttons, rows and empty bars."),
    COLOUR("steel", "#5d5b78", "Their edges, and their ground under the pointer."),
    COLOUR("mist", "#b9b7bd", "Lesser text."),
    COLOUR("white", "#faf5e6", "Text, and speech bubbles."),
    COLOUR("cream", "#f0dba6", "The shade of a speech bubble."),
    COLOUR("gold", "#fbd45a", "Headings, gold, experience and the names of NPCs."),
    COLOUR("amber", "#ee9a3a", "Warnings."),
    COLOUR("sand", "#dab279", "Captions, and the ground of portraits and maps."),
    COLOUR("lime", "#cde07c", "Good news, and the player's own name."),
    COLOUR("leaf", "#43854a", "The edge of what is ready or accepted."),
    COLOUR("moss", "#285e47", "Its ground."),
    COLOUR("sky", "#74c7d6", "Links and the focus."),
    COLOUR("aqua", "#9fe3c8", "The party."),
    COLOUR("blue", "#3f8fc0", "Energy."),
    COLOUR("red", "#dc6249", "Health and damage."),
    COLOUR("coral", "#f58a73", "What is lacking, and marked tiles."),
    COLOUR("crimson", "#ab3b42", "Dangerous buttons, and badges."),
    COLOUR("pink", "#ec93b6", "Errors, whispers and the names of monsters."),
    COLOUR("peach", "#f9c9a3", "Guilds, loot and the game's own remarks."),
    COLOUR("trim", "#dab279", "The lit side of a panel's frame."),
    COLOUR("frame", "#9a6241", "The body of the frame, and the foot of a main button."),
    COLOUR("groove", "#6d3f37", "The shaded side of the frame."),
    COLOUR("accent", "#ee9a3a", "Main buttons, and the studs at a frame's corners."),
    COLOUR("glint", "#fbd45a", "The light on those."),
    COLOUR("bark", "#42262e", "The text of a main button."),
    {0},
}, NULL};

const Shape THEME_SHAPE = {(const Field[]){
    NAME_FIELD(ThemeDef),
    {"high_contrast", FIELD_FLAG,
     .help = "Nothing shows through from behind text, and the check asks for more contrast."},
    {"colours", FIELD_RECORD, "The colours that differ from the usual ones.", .shape = &COLOURS},
    {0},
}, finish_theme};
// clang-format on
