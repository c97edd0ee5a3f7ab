/* The "marks" of a skill. */
#include "content/shapes/common.h"

enum {
    WARNING_MIN_MS = 500,
    WARNING_MAX_MS = 10000,
    PATCHES_MAX = 16,
    /* What it takes a player to see marks, and then to take each step off them. */
    REACTION_MS = 400,
    DODGING_STEP_MS = 200,
    STEPS_TO_COVER = 6,
};

/* On open ground, from the worst tile. */
static int32_t steps_to_safety(const Marking *marking)
{
    switch (marking->shape) {
    case MARK_CIRCLE:
        return marking->size + 1;
    case MARK_CONE:
        return marking->size / 2 + 1;
    case MARK_ROOM:
        return STEPS_TO_COVER;
    default:
        return marking->width / 2 + 1;
    }
}

static void refuse_what_the_shape_ignores(const Reading *reading, MarkShape shape)
{
    if (shape != MARK_RING && shape != MARK_LINE && shape != MARK_PATCHES)
        reading_refuse(reading, "width", "except for a ring, a line or patches");
    if (shape != MARK_PATCHES)
        reading_refuse(reading, "count", "except for patches");
    if (shape != MARK_LINE)
        reading_refuse(reading, "charges", "except for a line");
    if (shape == MARK_ROOM) {
        const char *where = "for a room, which is all that its user sees";
        reading_refuse(reading, "size", where);
        reading_refuse(reading, "aim", where);
    }
}

static void finish_marking(const Reading *reading)
{
    const Site *site = reading->site;
    Marking *marking = reading->record;
    if (reading_is_at_fault(reading, "shape"))
        return;
    refuse_what_the_shape_ignores(reading, marking->shape);
    if (marking->shape == MARK_ROOM)
        marking->aim = AIM_USER;
    if (marking->shape == MARK_RING && marking->size && marking->width > marking->size)
        site_member_error(site, "width", "%d is beyond its size, %d, so the ring has no hole",
                          marking->width, marking->size);
    if (marking->charges && marking->aim == AIM_FOES)
        site_member_error(site, "aim", "cannot be \"foes\" for a charge, which goes one way");
    if (marking->charges && marking->size > CHARGE_STEPS_MAX)
        site_member_error(site, "size", "must be at most %d for a charge", CHARGE_STEPS_MAX);

    int32_t fair_ms = REACTION_MS + steps_to_safety(marking) * DODGING_STEP_MS;
    Site warning = site_member(site, "warning_ms");
    if (marking->warning_ms && marking->warning_ms < fair_ms)
        site_warning(&warning, "%d is too short to walk off these marks, which takes %d",
                     marking->warning_ms, fair_ms);
}

// clang-format off
const Shape MARKING_SHAPE = {(const Field[]){
    {"shape", FIELD_CHOICE, "Walls shelter what is out of sight of where the shape starts.",
     .required = true, .choices = (const char *const[]){
         [MARK_CIRCLE] = "circle", [MARK_RING] = "ring", [MARK_LINE] = "line", [MARK_CONE] = "cone",
         [MARK_PATCHES] = "patches", [MARK_ROOM] = "room", NULL},
     KEPT(Marking, shape)},
    {"aim", FIELD_CHOICE, "Whom it lies round or, for a line or a cone, points at.",
     .choices = (const char *const[]){
         [AIM_TARGET] = "target", [AIM_USER] = "user", [AIM_FOES] = "foes", NULL},
     .fallback_text = "target", KEPT(Marking, aim)},
    {"size", FIELD_NUMBER, "Its radius or length in tiles, or how far patches are scattered.",
     .least = 1, .most = REACH_MAX, .fallback = 1, KEPT(Marking, size)},
    {"width", FIELD_NUMBER, "The tiles across a ring's band, a line or a patch.",
     .least = 1, .most = REACH_MAX, .fallback = 1, KEPT(Marking, width)},
    {"count", FIELD_NUMBER, "How many patches.", .least = 1, .most = PATCHES_MAX, .fallback = 4,
     KEPT(Marking, count)},
    {"charges", FIELD_FLAG, "Whether its user runs down the line.", KEPT(Marking, charges)},
    {"warning_ms", FIELD_NUMBER, "The time that players have to get off the marks.",
     .required = true, .least = WARNING_MIN_MS, .most = WARNING_MAX_MS, KEPT(Marking, warning_ms)},
    {0},
}, finish_marking};
// clang-format on
