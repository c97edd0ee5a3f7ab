/* What a sound pack becomes. tests/cli/check.test.js covers the faults. */
#define ZLIB_CONST
#include <zlib.h>

#include "content/assets.h"
#include "content/load.h"
#include "unit.h"

#define TINY SOURCE_DIR "/tests/fixtures/pack"
#define ADDON SOURCE_DIR "/tests/fixtures/addon"
#define WORKSHOP SOURCE_DIR "/tests/fixtures/workshop"

/* The tiny pack, under another unless that is NULL. */
static const Content *load(const char *stacked)
{
    Faults faults = {0};
    ContentSources sources = {(const char *const[]){TINY, stacked}, .pack_count = stacked ? 2 : 1};
    const Content *content = content_load(&sources, &faults);
    faults_print(&faults);
    ck_assert_uint_eq(faults.list.count, 0);
    return content;
}

START_TEST(definitions_have_their_values_defaults_and_references)
{
    const Content *content = load(NULL);
    const SkillDef *jab = content_skill(content, "tiny:jab"),
                   *shot = content_skill(content, "tiny:shot");
    ck_assert(jab->range == 1 && !jab->needs_sight && jab->power_percent == 100 && !jab->family);
    ck_assert(shot->range == 5 && shot->needs_sight && shot->power_percent == 150);
    ck_assert_ptr_eq(&content->skills[shot->id], shot);
    ck_assert_ptr_null(content_skill(content, "jab"));

    const ItemDef *bow = content_item(content, "tiny:bow");
    ck_assert(bow->skill == shot && bow->damage.least == 2 && bow->damage.most == 4);
    ck_assert(content->start_item_count == 1 && content->start_items[0].item == bow);
    ck_assert(content->start_skill_count == 2 && content->start_skills[1] == jab);
    ck_assert(content->level_count == 2 && content->levels[1].experience == 20);

    const NpcDef *rat = &content->npcs[0], *cook = &content->npcs[1];
    ck_assert(rat->hostile && rat->skill == jab && rat->wander == 3 && rat->leash == 16);
    ck_assert(!cook->hostile && cook->health == 1 && cook->wander == 0 && cook->line_count == 2);
    ck_assert_str_eq(cook->key, "tiny:cook");
    ck_assert_str_eq(cook->lines[1], "More soup?");
    content_release(content);
}
END_TEST

START_TEST(portals_lead_to_the_named_spawn_or_the_default)
{
    const Content *content = load(NULL);
    const ZoneDef *yard = content->start_zone, *cellar = content_zone(content, "tiny:cellar");
    ck_assert(yard->safe && tile_equal(yard->spawn, (Tile){1, 1}));
    ck_assert(!cellar->safe && yard->portal_count == 1 && cellar->portal_count == 1);

    const Portal *down = yard->portals, *up = cellar->portals;
    ck_assert(tile_equal(down->first, (Tile){0, 2}) && tile_equal(down->last, (Tile){0, 3}));
    ck_assert(down->zone == cellar && tile_equal(down->arrival, (Tile){1, 0}));
    ck_assert(up->zone == yard && tile_equal(up->arrival, (Tile){1, 3}));
    content_release(content);
}
END_TEST

START_TEST(each_monster_gets_its_own_tile_within_reach_of_players)
{
    const Content *content = load(NULL);
    const ZoneDef *yard = content->start_zone;
    const Placement *cook = yard->placements;
    ck_assert(cook->facing == DIR_LEFT && tile_equal(cook->home, (Tile){2, 0}));

    /* The rats' area has seven such tiles, and an eighth that is walled in. */
    ck_assert_uint_eq(yard->placement_count, 1 + 7);
    for (const Placement *rat = cook + 1; rat <= cook + 7; rat++) {
        ck_assert(rat->def == content->npcs && rat->home.x >= 4);
        ck_assert(grid_connects(yard->grid, rat->home, yard->spawn));
        for (const Placement *other = cook; other < rat; other++)
            ck_assert(!tile_equal(rat->home, other->home));
    }
    content_release(content);
}
END_TEST

START_TEST(a_stacked_pack_adds_to_the_world_and_wins_where_it_speaks)
{
    const Content *content = load(ADDON);
    ck_assert_str_eq(content->title, "Bigger World");
    ck_assert_ptr_eq(content_item(content, "addon:bow")->skill,
                     content_skill(content, "tiny:shot"));
    ck_assert_ptr_eq(content->start_items[0].item, content_item(content, "addon:bow"));
    ck_assert_ptr_eq(content->start_items[1].item, content_item(content, "tiny:bow"));
    ck_assert_ptr_eq(content->start_zone, content_zone(content, "tiny:yard"));
    ck_assert(content->level_count == 2 && content->start_skill_count == 2);
    content_release(content);
}
END_TEST

START_TEST(items_skills_and_effects_keep_their_promises)
{
    const Content *content = load(WORKSHOP);
    const ItemDef *helm = content_item(content, "works:helm"),
                  *tea = content_item(content, "works:tea");
    const EffectDef *burn = content_effect(content, "works:burn");
    ck_assert(content_item(content, "tiny:bow")->slot == WEAR_WEAPON && tea->slot == WEAR_NOWHERE);
    ck_assert(helm->slot == WEAR_HEAD && helm->stats.armour == 10 && !helm->use.cooldown_ms);
    ck_assert(tea->use.cooldown_ms == 1000 && tea->use.cure_count == 1 && *tea->use.cures == burn);
    ck_assert(burn->every_ms == 1000 && burn->speed_percent == 100 && burn->stats.armour == -5);

    const SkillDef *mend = content_skill(content, "works:mend"),
                   *blaze = content_skill(content, "works:blaze");
    ck_assert(mend->target == TARGET_ALLY && mend->power_percent == 0 && mend->heal.most == 5);
    ck_assert(blaze->target == TARGET_AROUND && blaze->effect == burn &&
              blaze->effect_percent == 40);
    ck_assert(content->start_gold == 7 && content->start_item_count == 2);
    ck_assert(content->start_items[1].item == tea && content->start_items[1].count == 3);
    content_release(content);
}
END_TEST

START_TEST(spots_recipes_and_shops_refer_to_each_other)
{
    const Content *content = load(WORKSHOP);
    const ZoneDef *smithy = content_zone(content, "works:smithy");
    const RecipeDef *ingot = content_recipe(content, "works:ingot");
    ck_assert(smithy->spot_count == 3 && ingot->station == smithy->spots[0].def);
    ck_assert(!ingot->station->loot_count && ingot->output.count == 1 && ingot->input_count == 2);
    ck_assert_ptr_eq(ingot->labour.profession, content_profession(content, "works:smithing"));

    const SpotDef *lode = smithy->spots[1].def;
    ck_assert(tile_equal(smithy->spots[1].tile, (Tile){1, 2}) && lode->uses.least == 3);
    ck_assert(lode->loot[0].item == ingot->inputs[0].item && lode->loot[0].count.least == 1);

    const NpcDef *keeper = smithy->placements[0].def, *smith = smithy->placements[1].def;
    ck_assert(keeper->is_banker && keeper->shop->sells[1].gold == 10);
    ck_assert(smith->lessons[0].recipe->must_be_learned && smith->lessons[0].gold == 25);
    content_release(content);
}
END_TEST

static json_t *fetch_json(const Content *content, const char *url)
{
    Asset asset;
    ck_assert(content_asset(content, url, NULL, &asset) && asset.gzipped);
    ck_assert_str_eq(asset.media_type, "application/json");
    char text[16384];
    z_stream stream = {.next_in = asset.bytes,
                       .avail_in = (uInt)asset.size,
                       .next_out = (Bytef *)text,
                       .avail_out = sizeof text};
    ck_assert_int_eq(inflateInit2(&stream, MAX_WBITS + 16), Z_OK);
    ck_assert_int_eq(inflate(&stream, Z_FINISH), Z_STREAM_END);
    inflateEnd(&stream);
    return json_loadb(text, stream.total_out, 0, NULL);
}

START_TEST(the_catalogue_lists_each_definition_at_its_id)
{
    const Content *content = load(ADDON);
    json_t *catalogue = fetch_json(content, content->catalogue_url);
    json_t *expected = json_load_file(SOURCE_DIR "/tests/fixtures/catalogue.json", 0, NULL);
    if (!json_equal(catalogue, expected))
        ck_abort_msg("got %s", json_dumps(catalogue, JSON_COMPACT));

    const json_t *rat = json_array_get(json_object_get(catalogue, "npcs"), 0);
    const char *sheet = json_string_value(json_object_get(rat, "sheet"));
    Asset image;
    ck_assert(content_asset(content, sheet, NULL, &image) && !image.gzipped);
    ck_assert_str_eq(image.media_type, "image/png");
    json_decref(catalogue);
    json_decref(expected);
    content_release(content);
}
END_TEST

static const struct {
    const char *list;
    size_t id;
    const char *key, *json;
} ENTRIES[] = {
    {"recipes", 0, "inputs", "[{\"item\":1,\"count\":2},{\"item\":2,\"count\":1}]"},
    {"recipes", 0, "station", "1"},
    {"shops", 0, "buys", "[{\"item\":5,\"gold\":45}]"},
    {"spots", 0, "loot", "[{\"item\":1,\"count\":[1,1],\"chance\":100}]"},
    {"spots", 0, "found_in", "[\"Smithy\"]"},
    {"spots", 1, "loot", "[]"},
    {"npcs", 5, "teaches", "[{\"recipe\":1,\"gold\":25}]"},
    {"effects", 0, "stats", "{\"damage\":0,\"armour\":-5,\"health\":0,\"energy\":0}"},
};

START_TEST(the_catalogue_gives_numbers_for_references)
{
    const Content *content = load(WORKSHOP);
    json_t *catalogue = fetch_json(content, content->catalogue_url);
    const json_t *entry =
        json_array_get(json_object_get(catalogue, ENTRIES[_i].list), ENTRIES[_i].id);
    char *json =
        json_dumps(json_object_get(entry, ENTRIES[_i].key), JSON_COMPACT | JSON_ENCODE_ANY);
    ck_assert_str_eq(json, ENTRIES[_i].json);
    free(json);
    json_decref(catalogue);
    content_release(content);
}
END_TEST

static const struct {
    const char *json;
    bool known;
    uint32_t skin, hat;
} LOOKS[] = {
    {"{\"hat\": \"cap\", \"skin\": \"pale\"}", true, 1, 1},
    {"{\"hat\": \"cap\"}", true, 0, 1},
    {"{}", true, 0, 0},
    {"{\"hat\": \"crown\", \"skin\": \"pale\"}", false, 1, 0},
    {"{\"tail\": \"long\", \"hat\": \"cap\"}", false, 0, 1},
    {"{\"hat\": 1}", false, 0, 0},
    {"[]", false, 0, 0},
    {"{", false, 0, 0},
};

START_TEST(a_look_falls_back_to_first_options)
{
    const Content *content = load(NULL);
    Look look;
    ck_assert(content_look(content, LOOKS[_i].json, &look) == LOOKS[_i].known);
    ck_assert(look.count == 2 && look.options[0] == LOOKS[_i].skin &&
              look.options[1] == LOOKS[_i].hat);
    content_release(content);
}
END_TEST

START_TEST(a_snapshot_lasts_until_its_last_release)
{
    const Content *content = content_retain(load(NULL));
    content_release(content);
    ck_assert_str_eq(content_zone(content, "tiny:yard")->name, "Yard");
    content_release(content);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, definitions_have_their_values_defaults_and_references);
    tcase_add_test(tests, portals_lead_to_the_named_spawn_or_the_default);
    tcase_add_test(tests, each_monster_gets_its_own_tile_within_reach_of_players);
    tcase_add_test(tests, a_stacked_pack_adds_to_the_world_and_wins_where_it_speaks);
    tcase_add_test(tests, the_catalogue_lists_each_definition_at_its_id);
    tcase_add_test(tests, items_skills_and_effects_keep_their_promises);
    tcase_add_test(tests, spots_recipes_and_shops_refer_to_each_other);
    tcase_add_loop_test(tests, the_catalogue_gives_numbers_for_references, 0, COUNT_OF(ENTRIES));
    tcase_add_loop_test(tests, a_look_falls_back_to_first_options, 0, COUNT_OF(LOOKS));
    tcase_add_test(tests, a_snapshot_lasts_until_its_last_release);
}
