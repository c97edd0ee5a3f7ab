/* parts.json. */
#include "content/object_classes.h"
#include "content/shapes/common.h"

const char *const PART_KIND_NAMES[] = {
    [TERMINAL_PLATE] = "plate",     [TERMINAL_LEVER] = "lever", [TERMINAL_GATE] = "gate",
    [TERMINAL_SPAWNER] = "spawner", [TERMINAL_TRAP] = "trap",   [TERMINAL_LAMP] = "lamp",
    [TERMINAL_AND] = "and",         [TERMINAL_OR] = "or",       [TERMINAL_XOR] = "xor",
    [TERMINAL_NOT] = "not",         [TERMINAL_DELAY] = "delay", NULL};

enum { USUAL_DELAY_MS = 1000, FRAMES_MAX = 16 };

static void check_trap(const Reading *reading, const PartDef *trap)
{
    static const char *const NEEDED[] = {"skill", "damage"};
    for (size_t i = 0; i < COUNT_OF(NEEDED); i++)
        if (!reading_has(reading, NEEDED[i]))
            site_error(reading->site, "a trap needs the key \"%s\"", NEEDED[i]);
    check_is_attack(reading->site, trap->skill);
}

static void check_pictures(const Reading *reading)
{
    static const char *const QUALIFIERS[] = {"frames", "loop", "side_image"};
    for (size_t i = 0; i < COUNT_OF(QUALIFIERS); i++)
        reading_refuse_without(reading, QUALIFIERS[i], "image");
    check_strip(reading, "image");
    check_strip(reading, "side_image");
    json_int_t frames = json_integer_value(json_object_get(reading->tidy, "frames")),
               loop = json_integer_value(json_object_get(reading->tidy, "loop"));
    if (frames && loop >= frames && reading_has(reading, "image"))
        site_member_error(reading->site, "loop", "must be less than \"frames\", which is %lld",
                          frames);
}

static void finish_part(const Reading *reading)
{
    PartDef *part = reading->record;
    if (!json_object_get(reading->tidy, "kind"))
        return;
    for (const Field *field = PART_SHAPE.fields; field->key; field++)
        if (!field_suits_part(field, part))
            reading_refuse(reading, field->key, "on this kind of part");
    if (part->kind == TERMINAL_TRAP)
        check_trap(reading, part);
    if (!part->delay_ms && part->kind != TERMINAL_LEVER)
        part->delay_ms = USUAL_DELAY_MS;
    check_pictures(reading);
}

// clang-format off
#define FOR_SEEN .part_kinds = (PARTS(AND) - 1)

const Shape PART_SHAPE = {(const Field[]){
    NAME_FIELD(PartDef),
    {"kind", FIELD_CHOICE, "What it does.", .required = true, .choices = PART_KIND_NAMES,
     KEPT(PartDef, kind)},
    {"icon", FIELD_IMAGE, .help = "A small picture of it, for builders."},
    {"image", FIELD_IMAGE, "Its frames side by side, from off to on. Without it, it is hidden.",
     FOR_SEEN},
    {"side_image", FIELD_IMAGE, "The same, for a gate that runs from north to south.",
     .part_kinds = PARTS(GATE)},
    {"frames", FIELD_NUMBER, "How many frames each image has.", .least = 2, .most = FRAMES_MAX,
     .fallback = 2, FOR_SEEN},
    {"loop", FIELD_NUMBER, "How many of the last frames play in a loop while it is on.",
     .least = 1, .most = FRAMES_MAX - 1, .fallback = 1, FOR_SEEN},
    {"see_through", FIELD_FLAG, "Whether sight and arrows pass it while it is shut.",
     .part_kinds = PARTS(GATE), KEPT(PartDef, is_see_through)},
    {PART_DELAY, KEPT(PartDef, delay_ms)},
    {"skill", FIELD_REFERENCE, "What a trap hits with.", .kind = KIND_SKILL,
     .part_kinds = PARTS(TRAP), KEPT(PartDef, skill)},
    {"damage", FIELD_RANGE, "A trap's damage, before the skill's power.", .most = DAMAGE_MAX,
     .no_default = true, .part_kinds = PARTS(TRAP), KEPT(PartDef, damage)},
    {"warning_ms", FIELD_NUMBER, "How long a trap warns before it strikes.", .least = 200,
     .most = 10000, .fallback = 600, .part_kinds = PARTS(TRAP), KEPT(PartDef, warning_ms)},
    SCRIPT_FIELD(PartDef),
    {0},
}, finish_part};
// clang-format on
