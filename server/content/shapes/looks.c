/* looks.json. */
#include "content/shapes/common.h"

enum { LOOK_OPTIONS_MAX = 256, COLOURS_MAX = 16 };

/* Clients get looks.json as it was written: what it leaves out is not there as null. */
static void drop_nulls(json_t *object)
{
    for (void *at = json_object_iter(object), *next = NULL; at; at = next) {
        next = json_object_iter_next(object, at);
        if (json_is_null(json_object_iter_value(at)))
            json_object_del(object, json_object_iter_key(at));
    }
}

static void finish_part(const Reading *reading)
{
    reading_refuse_repeats(reading, "options", "key");
    const json_t *options = json_object_get(reading->tidy, "options"),
                 *slots = json_object_get(reading->tidy, "slots");
    Site list = site_member(reading->site, "options");
    for (size_t i = 0; slots && i < json_array_size(options); i++) {
        const json_t *colours = json_object_get(json_array_get(options, i), "colours");
        Site option = site_element(&list, i);
        if (json_is_array(colours) && json_array_size(colours) != json_array_size(slots))
            site_member_error(&option, "colours", "has %zu, but the part has %zu slots",
                              json_array_size(colours), json_array_size(slots));
        drop_nulls(json_array_get(options, i));
    }
    drop_nulls(reading->tidy);
}

static void finish_looks(const Reading *reading)
{
    reading_refuse_repeats(reading, "parts", "key");
    json_object_set(reading->site->loader->catalogue, "looks", reading->tidy);
}

// clang-format off
#define COLOURS                                                                                    \
    .no_default = true, .most = COLOURS_MAX, .element = &(const Field){.type = FIELD_COLOUR}
#define KEY_AND_NAME(Type)                                                                         \
    {"key", FIELD_NAME, "What a saved look calls it.", .required = true, KEPT(Type, key)},         \
    {"name", FIELD_TEXT, "What players see it called.", .required = true,                          \
     .least = 1, .most = DISPLAY_NAME_MAX, .translated = true}

static const Shape OPTION = {(const Field[]){
    KEY_AND_NAME(LookOption),
    {"colours", FIELD_LIST, "A colour for each of its part's slots.", COLOURS},
    {"sheet", FIELD_SHEET, .help = "Drawn on the character, in the order of the parts."},
    {"portrait", FIELD_IMAGE, .help = "Drawn on the character's portrait."},
    {0},
}, NULL};

static const Shape PART = {(const Field[]){
    KEY_AND_NAME(LookPart),
    {"slots", FIELD_LIST, "The colours in the pictures that its options replace.", COLOURS},
    {"options", FIELD_LIST, "What a player picks one of.", .required = true,
     .least = 1, .most = LOOK_OPTIONS_MAX, RECORDS(LookOption, OPTION),
     KEPT_LIST(LookPart, options, option_count)},
    {0},
}, finish_part};

const Shape LOOKS_SHAPE = {(const Field[]){
    {"outline", FIELD_COLOUR, "The colour of the line round a character.",
     .fallback_text = "#1e1626"},
    {"parts", FIELD_LIST, "The parts that a player picks from at sign-up.", .required = true,
     .least = 1, .most = LOOK_PARTS_MAX, RECORDS(LookPart, PART),
     KEPT_LIST(Snapshot, look_parts, look_part_count)},
    {0},
}, finish_looks};
// clang-format on
