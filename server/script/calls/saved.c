/* The saved variables of a player and of the zone. Each pack sees only its own. */
#include <jansson.h>
#include <string.h>

#include "base/line.h"
#include "script/calls/arguments.h"
#include "script/calls/calls.h"
#include "script/meter.h"

#define SAVED_TYPE "saved"

enum { NAME_CHARACTERS_MAX = 64, VALUE_BYTES_MAX = 1000, ACCESS_FUEL = 50 };

typedef struct {
    Variables *variables;
    Player *player; /* NULL for the zone's */
    size_t pack_bytes_max, bytes_max;
} Vault;

/* A `saved` is a userdata whose one value is its thing. */
static Vault vault_at(lua_State *lua, int index)
{
    lua_getiuservalue(lua, index, 1);
    const Thing *thing = lua_touserdata(lua, -1);
    Player *player = thing->kind == THING_PLAYER ? argument_player(lua, -1) : NULL;
    lua_pop(lua, 1);
    meter_charge(lua, ACCESS_FUEL);
    return player ? (Vault){&player->variables, player, 4 << 10, 16 << 10}
                  : (Vault){&world_of(lua)->variables, NULL, 32 << 10, 128 << 10};
}

static const char *push_prefix(lua_State *lua)
{
    return lua_pushfstring(lua, "%s:", program_of(lua)->def->pack);
}

/* For the key at index 2. */
static const char *push_name(lua_State *lua)
{
    size_t size = 0;
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tolstring(lua, 2, &size) : "";
    meter_charge(lua, (double)size);
    Line line;
    if (strlen(name) != size || line_tidy(name, NAME_CHARACTERS_MAX, &line) != LINE_OK)
        luaL_error(lua, "a saved variable's name is text of 1 to %d characters",
                   NAME_CHARACTERS_MAX);
    push_prefix(lua);
    lua_pushvalue(lua, 2);
    lua_concat(lua, 2);
    return lua_tostring(lua, -1);
}

/* `value` may be NULL. */
static void push_decoded(lua_State *lua, const char *value)
{
    json_t *json = value ? json_loads(value, JSON_DECODE_ANY, NULL) : NULL;
    char text[VALUE_BYTES_MAX + 1];
    bool is_text = json_is_string(json);
    if (is_text)
        snprintf(text, sizeof text, "%s", json_string_value(json));
    else if (json_is_integer(json))
        lua_pushinteger(lua, json_integer_value(json));
    else if (json_is_real(json))
        lua_pushnumber(lua, json_real_value(json));
    else if (json_is_boolean(json))
        lua_pushboolean(lua, json_is_true(json));
    else
        lua_pushnil(lua);
    json_decref(json);
    if (is_text) /* Only this can fail. */
        lua_pushstring(lua, text);
}

/* NULL if it cannot be saved. */
static json_t *json_at(lua_State *lua, int index)
{
    if (lua_isboolean(lua, index))
        return json_boolean(lua_toboolean(lua, index));
    if (lua_isinteger(lua, index))
        return json_integer(lua_tointeger(lua, index));
    if (lua_type(lua, index) == LUA_TNUMBER)
        return json_real(lua_tonumber(lua, index));
    size_t size = 0;
    const char *text = lua_tolstring(lua, index, &size);
    return text && strlen(text) == size ? json_string(text) : NULL;
}

static void encode(lua_State *lua, int index, char value[VALUE_BYTES_MAX + 1])
{
    json_t *json = json_at(lua, index);
    size_t size = json ? json_dumpb(json, value, VALUE_BYTES_MAX, JSON_ENCODE_ANY) : 0;
    json_decref(json);
    if (!size || size > VALUE_BYTES_MAX)
        luaL_error(lua, "only true, false, a number or text of under %d bytes can be saved",
                   VALUE_BYTES_MAX);
    else
        value[size] = '\0';
}

static int get(lua_State *lua)
{
    Vault vault = vault_at(lua, 1);
    push_decoded(lua, variables_get(vault.variables, push_name(lua)));
    return 1;
}

static void check_room(lua_State *lua, Vault vault, const char *name, const char *value)
{
    size_t size = variable_size(name, value);
    size_t old_size = variable_size(name, variables_get(vault.variables, name));
    if (size <= old_size)
        return;
    meter_charge(lua, (double)vault.variables->count);
    const char *whose = vault.player ? "player" : "zone";
    if (variables_size(vault.variables, push_prefix(lua)) + size - old_size > vault.pack_bytes_max)
        luaL_error(lua, "a pack can save at most %d KiB for a %s",
                   (int)(vault.pack_bytes_max >> 10), whose);
    if (variables_size(vault.variables, "") + size - old_size > vault.bytes_max)
        luaL_error(lua, "all the packs together can save at most %d KiB for a %s",
                   (int)(vault.bytes_max >> 10), whose);
}

static int set(lua_State *lua)
{
    Vault vault = vault_at(lua, 1);
    const char *name = push_name(lua), *value = NULL;
    char encoded[VALUE_BYTES_MAX + 1];
    if (!lua_isnil(lua, 3)) {
        encode(lua, 3, encoded);
        value = encoded;
    }
    check_room(lua, vault, name, value);
    if (!undo_set_variable(&scripts_of(lua)->undo, vault.variables, name, value))
        return 0;
    if (vault.player)
        world_report(world_of(lua), EVENT_VALUE, &vault.player->body);
    else
        world_of(lua)->has_unsaved_variables = true;
    return 0;
}

void saved_replace_with_copy(lua_State *lua, int index)
{
    if (!luaL_testudata(lua, index, SAVED_TYPE))
        return;
    const Variables *variables = vault_at(lua, index).variables;
    const char *prefix = push_prefix(lua);
    meter_charge(lua, (double)variables->count);
    lua_newtable(lua);
    for (size_t i = 0; i < variables->count; i++)
        if (strncmp(variables->items[i].name, prefix, strlen(prefix)) == 0) {
            meter_charge(lua, ACCESS_FUEL);
            push_decoded(lua, variables->items[i].value);
            lua_setfield(lua, -2, variables->items[i].name + strlen(prefix));
        }
    lua_replace(lua, index);
    lua_pop(lua, 1);
}

static void push_saved(lua_State *lua, Thing *thing)
{
    (void)thing;
    lua_newuserdatauv(lua, 0, 1);
    luaL_setmetatable(lua, SAVED_TYPE);
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, -2, 1);
}

void saved_open(lua_State *lua)
{
    luaL_newmetatable(lua, SAVED_TYPE);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"__index", get}, {"__newindex", set}, {0}}, 0);
    lua_pop(lua, 1);
}

const Member SAVED_MEMBERS[] = {{"saved", THING_ZONE | THING_PLAYER, .push_property = push_saved},
                                {0}};
