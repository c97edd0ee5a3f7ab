/* pack.json and zones.json. */
#include "content/shapes/common.h"
#include "content/zones.h"

enum { SKILLS_LEARNED_MAX = 32 };

const char *const MUSIC_NAMES[] = {"village", "inn",   "cellar", "forest", "cave",
                                   "barrow",  "coast", "marsh",  "peak",   "boilers",
                                   "library", "boss",  "none",   NULL};

static void finish_start(const Reading *reading)
{
    const Content *content = reading->record;
    if (json_is_array(json_object_get(reading->tidy, "items"))) {
        check_fits_in_bag(reading->site, "items", content->start_items, content->start_item_count);
        for (size_t i = 0; i < content->start_item_count; i++)
            array_push(&reading->site->loader->offered_at_start, content->start_items[i].item);
    }
    reading_refuse_repeats(reading, "skills", NULL);
    if (json_is_integer(json_object_get(reading->tidy, "zone")) &&
        zone_is_instanced(content->start_zone))
        site_member_error(reading->site, "zone", "is an instance, where nobody can log in");
    if (json_is_array(json_object_get(reading->tidy, "skills")))
        check_are_for_players(reading->site, content->start_skills, content->start_skill_count);
}

static void finish_level(const Reading *reading)
{
    const LevelDef *level = reading->record;
    check_are_for_players(reading->site, level->skills, level->skill_count);
    reading_refuse_repeats(reading, "skills", NULL);
}

static void finish_manifest(const Reading *reading)
{
    reading_check_levels(reading, "experience");
    json_t *levels = json_object_get(reading->tidy, "levels");
    if (json_is_array(levels))
        json_object_set(reading->site->loader->catalogue, "levels", levels);
}

static void finish_zone(const Reading *reading)
{
    const char *path = json_string_value(json_object_get(reading->tidy, "map"));
    Site member = site_member(reading->site, "map");
    if (path)
        zones_read_map(&member, reading->record, path);
    zones_note_entrance(reading->site, reading->record);
}

/* What a pack leaves out of pack.json has no default, so that an earlier pack's stands. */
// clang-format off
static const Shape START = {(const Field[]){
    {"zone", FIELD_REFERENCE, "The zone where a new character appears.", .kind = KIND_ZONE,
     KEPT(Content, start_zone)},
    {"gold", FIELD_NUMBER, "A new character's gold.", .no_default = true, .most = PRICE_MAX,
     KEPT(Content, start_gold)},
    {"items", FIELD_TALLY, "A new character's items, as {\"sword\": 1, \"bread\": 3}. The first "
     "for each slot is worn.", .no_default = true, .most = BAG_SLOTS, ITEM_COUNTS,
     KEPT_LIST(Content, start_items, start_item_count)},
    {"skills", FIELD_LIST, "The skills that a new character knows.", .no_default = true,
     .most = SKILLS_LEARNED_MAX, REFERENCES(KIND_SKILL),
     KEPT_LIST(Content, start_skills, start_skill_count)},
    {0},
}, finish_start};

static const Shape LEVEL = {(const Field[]){
    {"experience", FIELD_NUMBER, "The total experience that reaches it; 0 for the first.",
     .required = true, .most = EXPERIENCE_MAX, KEPT(LevelDef, experience)},
    {"health", FIELD_NUMBER, "Full health at this level.", .required = true,
     .least = 1, .most = POINTS_MAX, KEPT(LevelDef, health)},
    {"energy", FIELD_NUMBER, "Full energy at this level.", .required = true, .most = POINTS_MAX,
     KEPT(LevelDef, energy)},
    {"damage", FIELD_NUMBER, "Added to each blow.", .most = DAMAGE_MAX, KEPT(LevelDef, damage)},
    {"skills", FIELD_LIST, "The skills learned on reaching it.", .most = SKILLS_LEARNED_MAX,
     REFERENCES(KIND_SKILL), KEPT_LIST(LevelDef, skills, skill_count)},
    {0},
}, finish_level};

const Shape MANIFEST_SHAPE = {(const Field[]){
    {"name", FIELD_NAME, "The prefix of the pack's keys.", .required = true},
    {"format", FIELD_NUMBER, "The version of the pack format.", .required = true,
     .least = 1, .most = PACK_FORMAT},
    {"title", FIELD_TEXT, "The world's name.", .least = 1, .most = DISPLAY_NAME_MAX,
     .translated = true, KEPT(Content, title)},
    {"language", FIELD_TEXT, "The tag of the language that it is written in, such as es. By "
     "default, that of the first pack, or en.", .most = DISPLAY_NAME_MAX},
    {"depends", FIELD_LIST, "The packs that it refers to, which come before it in the stack.",
     .most = PACKS_MAX, .element = &(const Field){.type = FIELD_NAME}},
    {"start", FIELD_RECORD, "What a new character has. For each key, the last pack to give it wins.",
     .no_default = true, .shape = &START}, /* Its members are Content's own. */
    {"levels", FIELD_LIST, "A row for each character level, from 1.", .no_default = true,
     .least = 1, .most = LEVEL_MAX, RECORDS(LevelDef, LEVEL),
     KEPT_LIST(Content, levels, level_count)},
    {0},
}, finish_manifest};

static const Shape ENTRANCE = {(const Field[]){
    {"zone", FIELD_REFERENCE, "The zone outside.", .required = true, .kind = KIND_ZONE,
     KEPT(Entrance, zone)},
    {"spawn", FIELD_TEXT, "A spawn there; by default, its default.", .no_default = true, .least = 1,
     .most = DISPLAY_NAME_MAX, KEPT(Entrance, spawn)},
    {0},
}, NULL};

const Shape ZONE_SHAPE = {(const Field[]){
    NAME_FIELD(ZoneDef),
    {"music", FIELD_CHOICE, "The tune that plays there.", .choices = MUSIC_NAMES,
     .fallback_text = "village", KEPT(ZoneDef, music)},
    {"map", FIELD_TEXT, "A Tiled map, by its path from the pack's folder.", .required = true,
     .least = 1, .most = 1024},
    {"entrance", FIELD_RECORD, "Gives each party its own copy. Whoever logs out there returns here.",
     .no_default = true, .shape = &ENTRANCE, KEPT(ZoneDef, entrance)},
    SCRIPT_FIELD(ZoneDef),
    {0},
}, finish_zone};
// clang-format on
