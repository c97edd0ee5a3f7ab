#include "game/stage.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "content/load.h"
#include "game/character.h"
#include "game/growth.h"
#include "game/holdings.h"
#include "game/renewal.h"
#include "game/transfer.h"
#include "protocol/message.h"

World *world;

static const Content *content;
static Grid *grid;
static ZoneDef zone;
static ARRAY(Placement) placements;
static ARRAY(SpotPlacement) spots;
static ARRAY(Portal) portals;
static Tile stops[9];
static Beat beat;
static int seen_counts[UINT8_MAX];
static ARRAY(Pb__LedgerEntry *) ledger;
static Arena arena;
static uint64_t characters;
static Pb__Refusal__Reason last_refusal;
static char last_line[1024];

static const NpcDef *npc_by_letter(char letter)
{
    for (size_t i = 0; i < content->npc_count; i++)
        if (content->npcs[i].key[strlen("arena:")] == letter)
            return &content->npcs[i];
    return NULL;
}

static uint8_t read_cell(char letter, Tile tile)
{
    const NpcDef *def = npc_by_letter(letter);
    if (def)
        array_push(&placements, (Placement){.def = def, .home = tile});
    for (size_t i = 0; i < content->spot_count; i++)
        if (content->spots[i].key[strlen("arena:")] == letter)
            array_push(&spots, (SpotPlacement){&content->spots[i], .tile = tile});
    if (letter == '>')
        array_push(&portals, (Portal){tile, tile, content->start_zone, {2, 3}});
    if (letter >= '1' && letter <= '9') {
        stops[letter - '1'] = tile;
        beat.stop_count++;
    }
    if (letter == '+')
        return CELL_GATE;
    if (letter == '@')
        zone.spawn = tile;
    return letter == '#' ? CELL_BLOCKED | CELL_OPAQUE : letter == '~' ? CELL_BLOCKED : 0;
}

static const Content *load_arena_and(const char *addon, const Archive *built)
{
    Faults faults = {0};
    const char *packs[] = {SOURCE_DIR "/tests/fixtures/arena", addon};
    const Content *loaded = content_load(
        &(ContentSources){.packs = packs, .pack_count = addon ? 2 : 1, .built = built}, &faults);
    if (!loaded) /* Its warnings are of what only a stage places. */
        faults_print(&faults);
    faults_free(&faults);
    ck_assert_ptr_nonnull(loaded);
    return loaded;
}

const Content *stage_load_arena(void)
{
    return load_arena_and(NULL, NULL);
}

void stage_open_addon(const char *folder)
{
    stage_open_built(folder, NULL);
}

void stage_open_built(const char *folder, const Archive *built)
{
    World *old = world;
    const Content *old_content = content;
    content = load_arena_and(folder, built);
    world = old ? renewal_create(old, content, content->start_zone, 8)
                : game_create(content, content->start_zone, 7, 1000000);
    if (old) {
        game_destroy(old);
        content_release(old_content);
    }
}

static void (*after_tick)(void);

void stage_adopt(World *other)
{
    world = other;
    content = world->content;
}

void stage_open_zone(const Content *loaded, const ZoneDef *def, void (*each_tick)(void))
{
    stage_adopt(game_create(loaded, def, 7, 1000000));
    after_tick = each_tick;
}

static void draw(const char *const *rows)
{
    content = stage_load_arena();
    zone = (ZoneDef){.key = "arena:stage", .name = "Stage", .map_url = ""};
    beat = (Beat){stops, 0};
    Buffer cells = {0};
    Tile tile = {0, 0};
    for (; rows[tile.y]; tile.y++)
        for (tile.x = 0; rows[tile.y][tile.x]; tile.x++)
            *buffer_extend(&cells, 1) = read_cell(rows[tile.y][tile.x], tile);
    ck_assert_uint_eq(cells.size, (size_t)tile.x * (size_t)tile.y);
    zone.grid = grid = grid_create(tile.x, tile.y, cells.bytes);
    buffer_free(&cells);

    for (size_t i = 0; beat.stop_count && i < placements.count; i++)
        placements.items[i].beat = &beat;
    zone.placements = placements.items;
    zone.placement_count = placements.count;
    zone.spots = spots.items;
    zone.spot_count = spots.count;
    zone.portals = portals.items;
    zone.portal_count = portals.count;
}

void stage_open(const char *const *rows)
{
    draw(rows);
    world = game_create(content, &zone, 7, 1000000);
}

void stage_renew(const char *const *rows)
{
    World *old = world;
    Grid *old_grid = grid;
    Placement *old_placements = placements.items;
    placements.items = NULL;
    placements.count = placements.capacity = spots.count = portals.count = 0;
    draw(rows);

    ck_assert(renewal_is_possible(old));
    world = renewal_create(old, content, &zone, 8);
    const Content *old_content = old->content;
    game_destroy(old);
    content_release(old_content);
    grid_destroy(old_grid);
    free(old_placements);
}

void stage_close(void)
{
    game_destroy(world);
    world = NULL;
    characters = 0;
    grid_destroy(grid);
    grid = NULL;
    array_free(&placements);
    array_free(&spots);
    array_free(&portals);
    array_free(&ledger);
    arena_free(&arena);
    content_release(content);
}

void stage_add_fixture(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, stage_close);
}

Player *stage_enter(const Pb__SavedCharacter *saved)
{
    char name[32];
    snprintf(name, sizeof name, "Player %d", (int)++characters);
    return game_enter(world, (Identity){characters, name, "{}"}, saved);
}

Pb__SavedCharacter *stage_save_and_exit(Player *player)
{
    Pb__SavedCharacter *saved = message_copy(&character_save(world, player, &arena)->base, &arena);
    game_exit(world, player);
    stage_run(TICK_MS);
    return saved;
}

Pb__Holdings *stage_commit(Player *player)
{
    Pb__Holdings *holdings = holdings_take(world, player, &arena);
    growth_confirm_level(world, player, (int32_t)holdings->level);
    return holdings;
}

void stage_promote(Player *player)
{
    growth_gain_experience(world, player, content->levels[1].experience);
    stage_commit(player);
}

Player *stage_player(Tile tile)
{
    Player *player = stage_enter(NULL);
    world_jump(world, &player->body, tile);
    return player;
}

Npc *stage_npc(size_t index)
{
    return as_npc(world->entities.items[index + 1]);
}

Spot *stage_spot(size_t index)
{
    return as_spot(world->entities.items[placements.count + index + 1]);
}

static const char *key_of(const char *name)
{
    static char key[64];
    snprintf(key, sizeof key, "arena:%s", name);
    return strchr(name, ':') ? name : key;
}

const SkillDef *stage_skill(const char *name)
{
    return content_skill(content, key_of(name));
}

const ItemDef *stage_item(const char *name)
{
    return strcmp(name, GOLD.key) == 0 ? &GOLD : content_item(content, key_of(name));
}

const RecipeDef *stage_recipe(const char *name)
{
    return content_recipe(content, key_of(name));
}

const EffectDef *stage_effect(const char *name)
{
    return content_effect(content, key_of(name));
}

void stage_give(Player *player, const char *item, int32_t count)
{
    Transfer gift = {.actor = player, .cause = CAUSE(START)};
    transfer_add(&gift, (Amount){stage_item(item), count}, THE_WORLD, bag_of(player));
    assert_reason(transfer_run(world, &gift).reason, NONE);
}

void stage_fill_bag(Player *player)
{
    stage_give(player, "relic",
               belongings_room(&player->belongings, POCKET_BAG, stage_item("relic")));
}

int32_t stage_count(const Player *player, Pocket pocket, const char *item)
{
    return belongings_count(&player->belongings, pocket, stage_item(item));
}

Drop *stage_drop(const char *item)
{
    for (EntityId id = 1; id < world->entities.count; id++) {
        Drop *drop = as_drop(world_entity(world, id));
        if (drop && drop->amount.item == stage_item(item))
            return drop;
    }
    return NULL;
}

int64_t stage_ledger(const Player *player, const char *item)
{
    int64_t gained = 0;
    for (size_t i = 0; i < ledger.count; i++) {
        const Pb__LedgerEntry *entry = ledger.items[i];
        if (strcmp(entry->item, stage_item(item)->key) == 0)
            gained += (int64_t)entry->count *
                      ((entry->taker == player->character) - (entry->giver == player->character));
    }
    return gained;
}

static void note(const Event *event)
{
    if (event->kind == EVENT_SEEN)
        seen_counts[event->seen->kind]++;
    else if (event->kind == EVENT_LEDGER)
        array_push(&ledger, message_copy(&event->entry->base, &arena));
    else if (event->kind == EVENT_REFUSED)
        last_refusal = event->refusal->reason;
    else if (event->kind == EVENT_SAID || event->kind == EVENT_HEARD)
        snprintf(last_line, sizeof last_line, "%s", event->line->text);
}

void stage_run(int64_t duration_ms)
{
    for (; duration_ms > 0; duration_ms -= TICK_MS) {
        game_tick(world);
        if (after_tick)
            after_tick();
        for (size_t i = 0; i < world->events.count; i++)
            note(&world->events.items[i]);
        game_settle(world);
        game_set_time(world, world->now_ms + TICK_MS);
    }
}

int stage_seen(Pb__Event__Kind kind)
{
    return seen_counts[kind];
}

Pb__Refusal__Reason stage_last_refusal(void)
{
    return last_refusal;
}

const char *stage_last_line(void)
{
    return last_line;
}
