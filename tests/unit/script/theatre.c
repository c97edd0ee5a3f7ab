#include "script/theatre.h"

#include <stdio.h>

#include "content/load.h"
#include "game/conversation.h"
#include "game/renewal.h"

enum { WIDTH = 20, HEIGHT = 12, TILE_PIXELS = 16, TEXT_MAX = 20000 };

#define SHEET "../arena/sprites/monsters/slime.png"

Scripts *scripts;
static Archive *pack;
static bool has_own_items;
static char printed[TEXT_MAX];

void theatre_write_file(const char *path, const char *text)
{
    pack = pack ? pack : archive_create();
    archive_put(pack, path, text, strlen(text));
    has_own_items |= strcmp(path, "items.json") == 0;
}

void theatre_write(const char *name, const char *source)
{
    char *path = mem_format("scripts/%s.lua", name);
    theatre_write_file(path, source);
    free(path);
}

/* NULL unless it has been written. */
static json_t *script_of(const char *name)
{
    json_t *path = json_sprintf("scripts/%s.lua", name);
    if (archive_find(pack, json_string_value(path)))
        return path;
    json_decref(path);
    return NULL;
}

static void put(const char *path, json_t *json)
{
    ck_assert_ptr_nonnull(json);
    archive_put_json(pack, path, json);
    json_decref(json);
}

static json_t *property(const char *name, json_t *value)
{
    return value ? json_pack("{ssssso}", "name", name, "type", "string", "value", value) : NULL;
}

static json_t *object(const char *class, const char *name, Tile tile, json_t *first, json_t *second)
{
    return json_pack("{sssssisisisis[o*o*]}", "type", class, "name", name, "x",
                     tile.x * TILE_PIXELS, "y", tile.y * TILE_PIXELS, "width", TILE_PIXELS,
                     "height", TILE_PIXELS, "properties", first, second);
}

static json_t *part(const char *name, Tile tile, const char *alias)
{
    return object("part", name, tile, property("alias", json_string(alias)),
                  property("script", script_of(alias)));
}

static json_t *draw_map(void)
{
    json_t *objects = json_pack(
        "[oooooooooo]", object("spawn", "start", (Tile){1, 1}, NULL, NULL),
        object("npc", "baker", (Tile){2, 1}, property("links", json_string("vault")), NULL),
        object("station", "well", (Tile){1, 2}, NULL, NULL),
        object("monster", "goblin", (Tile){6, 1}, NULL, NULL),
        object("area", "door", (Tile){10, 1}, NULL, NULL),
        object("area", "desk", (Tile){10, 4}, property("script", script_of("desk")), NULL),
        object("area", "table", (Tile){14, 4}, NULL, NULL), part("lever", (Tile){0, 1}, "left"),
        part("lever", (Tile){1, 0}, "right"), part("gate", (Tile){5, 10}, "vault"));
    json_t *walls = json_array();
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        json_array_append_new(walls, json_integer(i == WIDTH - 1));
    return json_pack("{sssisisisis[{sisssisisisi}]s[{sssssisiso}{ssssso}]}", "orientation",
                     "orthogonal", "width", WIDTH, "height", HEIGHT, "tilewidth", TILE_PIXELS,
                     "tileheight", TILE_PIXELS, "tilesets", "firstgid", 1, "image", "../" SHEET,
                     "tilewidth", TILE_PIXELS, "tileheight", TILE_PIXELS, "tilecount", 1, "columns",
                     1, "layers", "type", "tilelayer", "name", "collision", "width", WIDTH,
                     "height", HEIGHT, "data", walls, "type", "objectgroup", "name", "objects",
                     "objects", objects);
}

static void write_definitions(void)
{
    theatre_write_file("pack.json", "{\"name\": \"built\", \"format\": 2}");
    theatre_write_file("parts.json", "{\"lever\": {\"name\": \"Lever\", \"kind\": \"lever\"},"
                                     " \"gate\": {\"name\": \"Gate\", \"kind\": \"gate\"}}");
    put("looks.json", json_pack("{s[{sssss[{ssssss}{ssssss}]}]}", "parts", "key", "hat", "name",
                                "Hat", "options", "key", "none", "name", "None", "sheet", SHEET,
                                "key", "cap", "name", "Cap", "sheet", SHEET));
    if (!has_own_items)
        put("items.json", json_pack("{s{sssi}s{ssso*}}", "bread", "name", "Bread", "stack", 10,
                                    "whistle", "name", "Whistle", "script", script_of("whistle")));
    put("npcs.json", json_pack("{s{sssss[s]so*}s{ssss}}", "baker", "name", "Baker", "sheet", SHEET,
                               "lines", "Good day.", "script", script_of("baker"), "visitor",
                               "name", "Visitor", "sheet", SHEET));
    put("monsters.json",
        json_pack("{s{sssssisisis[ii]sssisiso*}}", "goblin", "name", "Goblin", "sheet", SHEET,
                  "level", 1, "health", 1, "experience", 7, "damage", 1, 1, "skill", "arena:bite",
                  "wander", 0, "respawn_ms", 5000, "script", script_of("goblin")));
    put("stations.json", json_pack("{s{ssso*}s{ss}}", "well", "name", "Well", "script",
                                   script_of("well"), "crumbs", "name", "Crumbs"));
    put("zones.json", json_pack("{s{ssssso*}}", "hall", "name", "Hall", "map", "maps/hall.tmj",
                                "script", script_of("hall")));
    put("maps/hall.tmj", draw_map());
}

const Content *theatre_load(Faults *faults)
{
    pack = pack ? pack : archive_create();
    write_definitions();
    const char *packs[] = {SOURCE_DIR "/tests/fixtures/arena"};
    return content_load(&(ContentSources){.packs = packs, .pack_count = 1, .built = pack}, faults);
}

static const Content *load_soundly(void)
{
    Faults faults = {0};
    const Content *content = theatre_load(&faults);
    if (!content)
        faults_print(&faults);
    faults_free(&faults);
    ck_assert_ptr_nonnull(content);
    return content;
}

static void add_line(char *text, const char *line)
{
    size_t length = strlen(text);
    snprintf(text + length, TEXT_MAX - length, "%s%s", length ? "|" : "", line);
}

static void tick_scripts(void)
{
    scripts_tick(scripts);
    for (size_t i = 0; i < scripts_prints(scripts)->count; i++)
        add_line(printed, scripts_prints(scripts)->items[i].text);
}

Player *theatre_open(void)
{
    const Content *content = load_soundly();
    stage_open_zone(content, content_zone(content, "built:hall"), tick_scripts);
    game_settle(world);
    scripts = scripts_create(world);
    Player *player = stage_enter(NULL);
    stage_run(TICK_MS);
    return player;
}

Player *theatre_reload(void)
{
    const Content *content = load_soundly();
    World *old = world;
    const Content *old_content = old->content;
    scripts_destroy(scripts);
    stage_adopt(renewal_create(old, content, content_zone(content, "built:hall"), 8));
    game_destroy(old);
    content_release(old_content);
    scripts = scripts_create(world);
    stage_run(TICK_MS);
    EntityId id = 1;
    while (!as_player(world_entity(world, id)))
        id++;
    return as_player(world_entity(world, id));
}

void theatre_close(void)
{
    if (scripts) {
        scripts_destroy(scripts);
        stage_close();
    }
    archive_destroy(pack);
    scripts = NULL;
    pack = NULL;
    has_own_items = false;
    *printed = '\0';
}

Player *theatre_try(const char *body)
{
    char *source = mem_format("function on_enter(self, player) %s\nend", body);
    theatre_write("hall", source);
    free(source);
    return theatre_open();
}

Entity *theatre_find(const char *name)
{
    for (EntityId id = 1; id < world->entities.count; id++) {
        Entity *entity = world_entity(world, id);
        const char *key = as_npc(entity)    ? strchr(as_npc(entity)->def->key, ':') + 1
                          : as_spot(entity) ? strchr(as_spot(entity)->def->key, ':') + 1
                          : as_part(entity) ? as_part(entity)->terminal->alias
                                            : "";
        if (strcmp(key, name) == 0)
            return entity;
    }
    return NULL;
}

void theatre_approach(Player *player, const char *name)
{
    ck_assert_msg(theatre_find(name), "there is no %s", name);
    assert_reason(do_interact(player, theatre_find(name)), NONE);
    do
        stage_run(TICK_MS);
    while (player->errand.kind != ERRAND_NONE);
    stage_run(2 * (int64_t)TICK_MS);
}

void theatre_choose(Player *player, uint32_t choice)
{
    ck_assert_ptr_nonnull(player->conversation);
    assert_reason(do_choose(player, player->conversation->turn, choice - 1), NONE);
    stage_run(2 * (int64_t)TICK_MS);
}

const char *theatre_printed(void)
{
    static char taken[TEXT_MAX];
    memcpy(taken, printed, sizeof taken);
    *printed = '\0';
    return taken;
}

const char *theatre_faults(void)
{
    static char text[TEXT_MAX];
    *text = '\0';
    for (size_t i = 0; i < scripts_faults(scripts)->count; i++) {
        ScriptLine fault = scripts_faults(scripts)->items[i];
        char *line = mem_format("%s: %s", fault.place, fault.text);
        add_line(text, line);
        free(line);
    }
    return text;
}

const char *theatre_shown(const Player *player)
{
    static char text[TEXT_MAX];
    *text = '\0';
    Arena arena = {0};
    const Pb__Conversation *shown = conversation_describe(player, &arena);
    for (size_t i = 0; i < shown->n_pages; i++)
        add_line(text, shown->pages[i]->text);
    for (size_t i = 0; i < shown->n_choices; i++)
        snprintf(text + strlen(text), TEXT_MAX - strlen(text), "[%s]", shown->choices[i]->text);
    arena_free(&arena);
    return text;
}
