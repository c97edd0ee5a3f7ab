/* professions.json, resources.json, stations.json and recipes.json. */
#include "content/shapes/story.h"

/* Every Holdings names the guises that are on show. */
enum { GUISES_MAX = 8, GUISED_STATIONS_MAX = 500 };

static void finish_profession(const Reading *reading)
{
    reading_check_levels(reading, NULL);
}

static void check_labour(const Site *site, const Labour *labour)
{
    size_t top = labour->profession ? labour->profession->level_count : 0;
    if (top && (size_t)labour->level > top)
        site_member_error(site, "level", "%d is beyond the last level of \"%s\", %zu",
                          labour->level, labour->profession->key, top);
}

void check_strip(const Reading *reading, const char *key)
{
    const Site *site = reading->site;
    json_int_t frames = json_integer_value(json_object_get(reading->tidy, "frames"));
    if (frames < 2 || !json_is_string(json_object_get(reading->tidy, key)))
        return;
    const char *path = json_string_value(json_object_get(reading->given, key));
    Image image; /* It is in the set already, so this only looks up its size. */
    asset_set_add_image(site->loader->snapshot->assets, &site->pack->files,
                        site_of_file(site->loader, site->pack, path).file, &image);
    if (image.width % frames)
        site_member_error(site, "frames",
                          "\"%s\" is %d pixels wide, which does not divide into %lld frames", path,
                          image.width, frames);
}

static void check_frames(const Reading *reading)
{
    reading_refuse_without(reading, "frames", "image");
    check_strip(reading, "image");
}

static void finish_resource(const Reading *reading)
{
    const SpotDef *resource = reading->record;
    check_frames(reading);
    check_labour(reading->site, &resource->labour);
    json_object_update_new(reading->tidy, json_pack("{sbs[]}", "scenery", false, "guises"));
    /* A round's yield goes into the bag whole, or not at all. */
    Amount most[LOOT_MAX];
    for (size_t i = 0; i < resource->loot_count; i++)
        most[i] = (Amount){resource->loot[i].item, resource->loot[i].count.most};
    check_fits_in_bag(reading->site, "loot", most, resource->loot_count);
}

static void finish_guise(const Reading *reading)
{
    check_frames(reading);
    json_object_del(reading->tidy, "if");
}

static void finish_station(const Reading *reading)
{
    SpotDef *station = reading->record;
    Loader *loader = reading->site->loader;
    check_frames(reading);
    if (station->guise_count && loader->guised_count++ == GUISED_STATIONS_MAX)
        site_member_error(reading->site, "guises",
                          "takes all the packs together past %d stations with guises",
                          GUISED_STATIONS_MAX);
    if (loader->sources->lone_map)
        station->guise_count = 0; /* The quests that they name were not read. */
    /* Clients see stations and resources as one kind. */
    json_object_update_new(
        reading->tidy, json_pack("{s[]sisisi}", "loot", "level", 0, "experience", 0, "time_ms", 0));
}

void check_is_usable(const Site *site, const char *key, const SpotDef *station)
{
    if (station && station->is_scenery)
        site_member_error(site, key, "\"%s\" is \"scenery\", which players cannot use",
                          station->key);
}

static void finish_recipe(const Reading *reading)
{
    const RecipeDef *recipe = reading->record;
    check_is_usable(reading->site, "station", recipe->station);
    check_labour(reading->site, &recipe->labour);
    check_fits_in_bag(reading->site, "count", &recipe->output, 1);
    check_fits_in_bag(reading->site, "inputs", recipe->inputs, recipe->input_count);
    for (size_t i = 0; recipe->output.item && i < recipe->input_count; i++)
        if (recipe->inputs[i].item == recipe->output.item)
            site_member_error(reading->site, "inputs", "\"%s\" is also what it makes",
                              recipe->output.item->key);
}

// clang-format off
#define LABOUR_FIELDS(Type)                                                                        \
    {"profession", FIELD_REFERENCE, "The profession that it belongs to.", .required = true,        \
     .kind = KIND_PROFESSION, KEPT(Type, labour.profession)},                                      \
    {"level", FIELD_NUMBER, "The level needed in that profession.",                                \
     .least = 1, .most = LEVEL_MAX, .fallback = 1, KEPT(Type, labour.level)},                      \
    {"experience", FIELD_NUMBER, "What it adds to that profession each time.", .most = POINTS_MAX, \
     KEPT(Type, labour.experience)},                                                               \
    {"tool", FIELD_NAME, "The kind of tool that it takes, such as axe.", KEPT(Type, labour.tool)}, \
    {"time_ms", FIELD_NUMBER, "How long it takes each time.", A_DELAY, .fallback = 2000,           \
     KEPT(Type, labour.time_ms)}

#define PICTURE_FIELDS(image_help)                                                                 \
    {"image", FIELD_IMAGE, .help = (image_help)},                                                  \
    {"frames", FIELD_NUMBER, "How many frames the image has, side by side, to play in a loop.",    \
     .least = 1, .most = 16, .fallback = 1}
#define SPOT_FIELDS                                                                                \
    NAME_FIELD(SpotDef), PICTURE_FIELDS("Its picture. Leave it out if the map draws the thing.")

const Shape PROFESSION_SHAPE = {(const Field[]){
    NAME_FIELD(ProfessionDef),
    TOOLTIP_FIELDS,
    {"levels", FIELD_LIST, "The total experience that reaches each level, from 0 for the first.",
     .required = true, .least = 1, .most = LEVEL_MAX, KEPT_LIST(ProfessionDef, levels, level_count),
     .element = &(const Field){.type = FIELD_NUMBER, .most = EXPERIENCE_MAX,
                               .size = sizeof(int32_t)}},
    {0},
}, finish_profession};

const Shape RESOURCE_SHAPE = {(const Field[]){
    SPOT_FIELDS,
    {"spent_image", FIELD_IMAGE, .help = "One frame, drawn while it has run out."},
    {"loot", FIELD_LIST, "What gathering gives. Each row is rolled by itself.", .required = true,
     .least = 1, LOOT_ROWS(SpotDef)},
    LABOUR_FIELDS(SpotDef),
    {"uses", FIELD_RANGE, "How many rolls it gives, among all players, before it runs out.",
     .least = 1, .most = 1000000, .fallback_range = {3, 5}, KEPT(SpotDef, uses)},
    {"regrow_ms", FIELD_NUMBER, "How long it takes to grow back.", A_DELAY, .fallback = 30000,
     KEPT(SpotDef, regrow_ms)},
    {0},
}, finish_resource};

static const Shape GUISE = {(const Field[]){
    {"if", FIELD_RECORD, "A player sees it while this holds.", .required = true,
     A_CONDITION(Guise, condition)},
    PICTURE_FIELDS("Its picture. With none, nothing is drawn."),
    {0},
}, finish_guise};

const Shape STATION_SHAPE = {(const Field[]){
    SPOT_FIELDS,
    {"scenery", FIELD_FLAG, "Whether it is only to be seen, and cannot be pointed at or used.",
     KEPT(SpotDef, is_scenery)},
    {"guises", FIELD_LIST, "Other pictures. Each player sees the last whose condition holds.",
     .most = GUISES_MAX, RECORDS(Guise, GUISE), KEPT_LIST(SpotDef, guises, guise_count)},
    SCRIPT_FIELD(SpotDef),
    {0},
}, finish_station};

const Shape RECIPE_SHAPE = {(const Field[]){
    {"makes", FIELD_REFERENCE, "The item that it makes.", .required = true, .kind = KIND_ITEM,
     KEPT(RecipeDef, output.item)},
    {"count", FIELD_NUMBER, "How many it makes.", .least = 1, .most = COUNT_MAX, .fallback = 1,
     KEPT(RecipeDef, output.count)},
    {"inputs", FIELD_TALLY, "The items that it uses up, as {\"iron_ingot\": 3}.", .required = true,
     .least = 1, .most = INPUTS_MAX, ITEM_COUNTS, KEPT_LIST(RecipeDef, inputs, input_count)},
    LABOUR_FIELDS(RecipeDef),
    {"station", FIELD_REFERENCE, "The crafter must be within 2 tiles of one of these.",
     .kind = KIND_STATION, KEPT(RecipeDef, station)},
    {"learned", FIELD_FLAG, "Whether it must first be learned, from an item or an NPC.",
     KEPT(RecipeDef, must_be_learned)},
    {0},
}, finish_recipe};
// clang-format on
