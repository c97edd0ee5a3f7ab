#include "game/puzzle.h"

#include <string.h>

static json_t *read_object(const char *text)
{
    char *copy = mem_copy_text(text), *rest = NULL;
    char *name = strtok_r(copy, " ", &rest), *place = strtok_r(NULL, " ", &rest);
    long box[] = {0, 0, 1, 1};
    for (size_t i = 0; *place; i++, place += *place == ',')
        box[i] = strtol(place, &place, 10);
    json_t *properties = json_array();
    for (char *pair; (pair = strtok_r(NULL, " ", &rest));) {
        size_t length = strcspn(pair, "=");
        json_array_append_new(
            properties, json_pack("{ss%ss}", "name", pair, length, "value", pair + length + 1));
    }
    char *slash = strchr(name, '/');
    if (slash)
        *slash = '\0';
    json_t *object = json_pack("{ss so si si si si so}", "type", slash ? name : "part", "name",
                               slash ? json_string(slash + 1) : json_sprintf("parts:%s", name), "x",
                               (int)box[0], "y", (int)box[1], "width", (int)box[2], "height",
                               (int)box[3], "properties", properties);
    free(copy);
    return object;
}

static void put(Archive *archive, const char *path, json_t *json)
{
    ck_assert(archive_put_json(archive, path, json));
    json_decref(json);
}

void puzzle_open(int32_t width, int32_t height, const char *const *objects)
{
    json_t *list = json_pack("[o]", read_object("spawn/start 0,0"));
    for (; *objects; objects++)
        json_array_append_new(list, read_object(*objects));
    Archive *built = archive_create();
    put(built, "pack.json",
        json_pack("{ss si s{ss}}", "name", "built", "format", 2, "start", "zone", "puzzle"));
    put(built, "zones.json", json_pack("{s{ssss}}", "puzzle", "name", "Puzzle", "map", "map.tmj"));
    put(built, "map.tmj",
        json_pack("{ss ss si si si si s[{ssso}]}", "type", "map", "orientation", "orthogonal",
                  "width", width, "height", height, "tilewidth", 1, "tileheight", 1, "layers",
                  "type", "objectgroup", "objects", list));
    stage_open_built(SOURCE_DIR "/tests/fixtures/parts", built);
    archive_destroy(built);
}

TerminalId puzzle_find(const char *alias)
{
    TerminalId id = wiring_find(&world->zone->wiring, alias);
    ck_assert_msg(id != NO_TERMINAL, "nothing is called %s", alias);
    return id;
}

bool puzzle_is_on(const char *alias)
{
    return signals_is_on(world, puzzle_find(alias));
}

Part *puzzle_part(const char *alias)
{
    TerminalId wanted = puzzle_find(alias);
    for (EntityId id = 1; id < world->entities.count; id++) {
        Part *part = as_part(world_entity(world, id));
        if (part && signals_terminal_of(world, &part->body) == wanted)
            return part;
    }
    return NULL;
}

void puzzle_send(const char *alias, bool is_on)
{
    signals_send(world, NO_TERMINAL, puzzle_find(alias), is_on, NULL);
    stage_run(TICK_MS);
}

Player *puzzle_player(size_t index)
{
    for (EntityId id = 1; id < world->entities.count; id++) {
        Player *player = as_player(world_entity(world, id));
        if (player && player->character == index + 1)
            return player;
    }
    return NULL;
}

int32_t puzzle_count_monsters(void)
{
    int32_t count = 0;
    for (EntityId id = 1; id < world->entities.count; id++)
        count += as_npc(world_find(world, id)) != NULL;
    return count;
}
