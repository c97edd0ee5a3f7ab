#include "content/world.h"

#include "content/bounds.h"
#include "content/fields.h"

enum { START_LIST_MAX = 32, LOOK_OPTIONS_MAX = 256, COLOURS_MAX = 16 };

static void finish_start(const Site *site, void *record, json_t *tidy)
{
    (void)record;
    fields_refuse_repeats(site, tidy, "items", NULL);
    fields_refuse_repeats(site, tidy, "skills", NULL);
}

static void finish_manifest(const Site *site, void *record, json_t *tidy)
{
    (void)record;
    json_t *levels = json_object_get(tidy, "levels");
    Site list = site_member(site, "levels");
    json_int_t before = -1;
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *given = json_object_get(json_array_get(levels, i), "experience");
        json_int_t experience = json_integer_value(given);
        Site level = site_element(&list, i);
        if (i == 0 && experience != 0)
            site_member_error(&level, "experience", "must be 0 for the first level");
        else if (given && experience <= before)
            site_member_error(&level, "experience", "must be above that of the level before, %lld",
                              before);
        before = experience;
    }
    if (json_is_array(levels))
        json_object_set(site->loader->catalogue, "levels", levels);
}

/* Clients get looks.json as it was written: what it leaves out is not there as null. */
static void drop_nulls(json_t *object)
{
    for (void *at = json_object_iter(object), *next = NULL; at; at = next) {
        next = json_object_iter_next(object, at);
        if (json_is_null(json_object_iter_value(at)))
            json_object_del(object, json_object_iter_key(at));
    }
}

static void finish_look_part(const Site *site, void *record, json_t *tidy)
{
    (void)record;
    fields_refuse_repeats(site, tidy, "options", "key");
    const json_t *options = json_object_get(tidy, "options"),
                 *slots = json_object_get(tidy, "slots");
    Site list = site_member(site, "options");
    for (size_t i = 0; slots && i < json_array_size(options); i++) {
        const json_t *colours = json_object_get(json_array_get(options, i), "colours");
        Site option = site_element(&list, i);
        if (json_is_array(colours) && json_array_size(colours) != json_array_size(slots))
            site_member_error(&option, "colours", "has %zu, but the part has %zu slots",
                              json_array_size(colours), json_array_size(slots));
        drop_nulls(json_array_get(options, i));
    }
    drop_nulls(tidy);
}

static void finish_looks(const Site *site, void *record, json_t *tidy)
{
    (void)record;
    fields_refuse_repeats(site, tidy, "parts", "key");
    json_object_set(site->loader->catalogue, "looks", tidy);
}

// clang-format off
static const Field ITEM = {.type = FIELD_REFERENCE, .kind = KIND_ITEM, .size = sizeof(void *)};
static const Field SKILL = {.type = FIELD_REFERENCE, .kind = KIND_SKILL, .size = sizeof(void *)};

static const Shape START = {(const Field[]){
    {"zone", FIELD_REFERENCE, .kind = KIND_ZONE, KEPT(Content, start_zone)},
    {"items", FIELD_LIST, .most = START_LIST_MAX, .element = &ITEM,
     KEPT_LIST(Content, start_items, start_item_count)},
    {"skills", FIELD_LIST, .most = START_LIST_MAX, .element = &SKILL,
     KEPT_LIST(Content, start_skills, start_skill_count)},
    {0},
}, finish_start};

static const Shape LEVEL = {(const Field[]){
    {"experience", FIELD_NUMBER, .required = true, .most = 1000000000, KEPT(LevelDef, experience)},
    {"health", FIELD_NUMBER, .required = true, .least = 1, .most = POINTS_MAX,
     KEPT(LevelDef, health)},
    {"energy", FIELD_NUMBER, .required = true, .most = POINTS_MAX, KEPT(LevelDef, energy)},
    {"damage", FIELD_NUMBER, .most = DAMAGE_MAX, KEPT(LevelDef, damage)},
    {0},
}, NULL};

#define RECORDS(Type, record_shape)                                                                \
    .element = &(const Field){.type = FIELD_RECORD, .shape = &(record_shape), .size = sizeof(Type)}

static const Shape MANIFEST = {(const Field[]){
    {"name", FIELD_NAME, .required = true},
    {"format", FIELD_NUMBER, .required = true, .least = 1, .most = PACK_FORMAT},
    {"title", FIELD_TEXT, .least = 1, .most = DISPLAY_NAME_MAX, KEPT(Content, title)},
    {"depends", FIELD_LIST, .most = PACKS_MAX, .element = &(const Field){.type = FIELD_NAME}},
    {"start", FIELD_RECORD, .shape = &START}, /* Its members are Content's own. */
    {"levels", FIELD_LIST, .least = 1, .most = LEVEL_MAX, RECORDS(LevelDef, LEVEL),
     KEPT_LIST(Content, levels, level_count)},
    {0},
}, finish_manifest};

static const Field COLOUR = {.type = FIELD_COLOUR};

static const Shape LOOK_OPTION = {(const Field[]){
    {"key", FIELD_NAME, .required = true, KEPT(LookOption, key)},
    {"name", FIELD_TEXT, .required = true, .least = 1, .most = DISPLAY_NAME_MAX},
    {"colours", FIELD_LIST, .most = COLOURS_MAX, .element = &COLOUR},
    {"sheet", .type = FIELD_SHEET},
    {"portrait", .type = FIELD_IMAGE},
    {0},
}, NULL};

static const Shape LOOK_PART = {(const Field[]){
    {"key", FIELD_NAME, .required = true, KEPT(LookPart, key)},
    {"name", FIELD_TEXT, .required = true, .least = 1, .most = DISPLAY_NAME_MAX},
    {"slots", FIELD_LIST, .most = COLOURS_MAX, .element = &COLOUR},
    {"options", FIELD_LIST, .required = true, .least = 1, .most = LOOK_OPTIONS_MAX,
     RECORDS(LookOption, LOOK_OPTION), KEPT_LIST(LookPart, options, option_count)},
    {0},
}, finish_look_part};

static const Shape LOOKS = {(const Field[]){
    {"outline", FIELD_COLOUR, .fallback_text = "#1e1626"},
    {"parts", FIELD_LIST, .required = true, .least = 1, .most = LOOK_PARTS_MAX,
     RECORDS(LookPart, LOOK_PART), KEPT_LIST(Snapshot, look_parts, look_part_count)},
    {0},
}, finish_looks};
// clang-format on

void world_read(Loader *loader)
{
    Content *content = &loader->snapshot->content;
    content->title = "Tilehold";
    bool has_zone = loader->sources->lone_map, has_levels = false, has_looks = false;
    Site manifest = site_of_file(loader, NULL, "pack.json");

    for (size_t i = 0; i < loader->packs.count; i++) {
        const Pack *pack = &loader->packs.items[i];
        manifest = site_of_file(loader, pack, "pack.json");
        json_t *tidy =
            pack->manifest ? fields_read(&manifest, &MANIFEST, pack->manifest, content) : NULL;
        /* Null means left out. What was given but is at fault has its error already. */
        const json_t *start = json_object_get(tidy, "start");
        has_zone |= !json_is_null(start) && !json_is_null(json_object_get(start, "zone"));
        has_levels |= !json_is_null(json_object_get(tidy, "levels"));
        json_decref(tidy);

        Site site = site_of_file(loader, pack, "looks.json");
        bool unreadable = false;
        json_t *looks = site_read_object(&site, &unreadable);
        if (looks)
            json_decref(fields_read(&site, &LOOKS, looks, loader->snapshot));
        has_looks |= looks || unreadable;
        json_decref(looks);
    }

    if (loader->packs_missing)
        return;
    if (!has_zone)
        site_member_error(&manifest, "start.zone", "is required in at least one pack");
    if (!has_levels)
        site_member_error(&manifest, "levels", "is required in at least one pack");
    if (!has_looks)
        faults_add(loader->faults, FAULT_ERROR,
                   site_of_file(loader, manifest.pack, "looks.json").file, "",
                   "is required in at least one pack");
}
