#include "game/stage.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "content/load.h"
#include "protocol/message.h"

World *world;

static const Content *content;
static Grid *grid;
static ZoneDef zone;
static ARRAY(Placement) placements;
static ARRAY(Portal) portals;
static int seen_counts[PB__EVENT__KIND__REVIVED + 1];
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
        array_push(&placements, (Placement){def, tile, DIR_DOWN});
    if (letter == '>')
        array_push(&portals, (Portal){tile, tile, content->start_zone, {2, 3}});
    if (letter == '@')
        zone.spawn = tile;
    return letter == '#' ? CELL_BLOCKED | CELL_OPAQUE : letter == '~' ? CELL_BLOCKED : 0;
}

const Content *stage_load_arena(void)
{
    Faults faults = {0};
    const char *pack = SOURCE_DIR "/tests/fixtures/arena";
    const Content *arena =
        content_load(&(ContentSources){.packs = &pack, .pack_count = 1}, &faults);
    faults_print(&faults);
    faults_free(&faults);
    ck_assert_ptr_nonnull(arena);
    return arena;
}

void stage_open(const char *const *rows)
{
    content = stage_load_arena();
    zone = (ZoneDef){.key = "arena:stage", .name = "Stage", .map_url = ""};
    Buffer cells = {0};
    Tile tile = {0, 0};
    for (; rows[tile.y]; tile.y++)
        for (tile.x = 0; rows[tile.y][tile.x]; tile.x++)
            *buffer_extend(&cells, 1) = read_cell(rows[tile.y][tile.x], tile);
    ck_assert_uint_eq(cells.size, (size_t)tile.x * (size_t)tile.y);
    zone.grid = grid = grid_create(tile.x, tile.y, cells.bytes);
    buffer_free(&cells);

    zone.placements = placements.items;
    zone.placement_count = placements.count;
    zone.portals = portals.items;
    zone.portal_count = portals.count;
    world = game_create(content, &zone, 7, 1000000);
}

void stage_close(void)
{
    game_destroy(world);
    grid_destroy(grid);
    array_free(&placements);
    array_free(&portals);
    content_release(content);
}

void stage_add_fixture(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, stage_close);
}

Player *stage_player(Tile tile)
{
    Player *player = game_enter(world, "Ada", "{}", NULL);
    world_jump(world, &player->body, tile);
    return player;
}

Npc *stage_npc(size_t index)
{
    return as_npc(world->entities.items[index + 1]);
}

static const char *key_of(const char *name)
{
    static char key[64];
    snprintf(key, sizeof key, "arena:%s", name);
    return key;
}

const SkillDef *stage_skill(const char *name)
{
    return content_skill(content, key_of(name));
}

const ItemDef *stage_item(const char *name)
{
    return content_item(content, key_of(name));
}

static void note(const Event *event)
{
    if (event->kind == EVENT_SEEN)
        seen_counts[event->seen->kind]++;
    else if (event->kind == EVENT_REFUSED)
        last_refusal = event->refusal->reason;
    else if (event->kind == EVENT_SAID || event->kind == EVENT_HEARD)
        snprintf(last_line, sizeof last_line, "%s", event->line->text);
}

void stage_run(int64_t duration_ms)
{
    for (; duration_ms > 0; duration_ms -= TICK_MS) {
        game_tick(world);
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

#define DO(player, KIND, field, value)                                                             \
    game_command(world, player,                                                                    \
                 &(Pb__Command){.kind_case = PB__COMMAND__KIND_##KIND, .field = (value)})          \
        .reason

Pb__Refusal__Reason do_step(Player *player, Direction direction)
{
    return DO(player, STEP, step, (Pb__Direction)direction);
}

Pb__Refusal__Reason do_walk_to(Player *player, Tile tile)
{
    Pb__Place place = {.x = (uint32_t)tile.x, .y = (uint32_t)tile.y};
    return DO(player, WALK_TO, walk_to, &place);
}

Pb__Refusal__Reason do_attack(Player *player, const Entity *target)
{
    return DO(player, ATTACK, attack, target->id);
}

Pb__Refusal__Reason do_skill(Player *player, const char *name, const Entity *target)
{
    Pb__UseSkill use = {.skill = stage_skill(name)->id, .target = target->id};
    return DO(player, USE_SKILL, use_skill, &use);
}

Pb__Refusal__Reason do_equip(Player *player, const char *name)
{
    return DO(player, EQUIP, equip, stage_item(name)->id);
}

Pb__Refusal__Reason do_talk(Player *player, const Entity *npc)
{
    return DO(player, INTERACT, interact, npc->id);
}

Pb__Refusal__Reason do_say(Player *player, Pb__Channel channel, const char *text)
{
    Pb__Say say = {.channel = channel, .text = message_text(text), .to = message_text("")};
    return DO(player, SAY, say, &say);
}

Pb__Refusal__Reason do_respawn(Player *player)
{
    return DO(player, RESPAWN, respawn, NULL);
}
