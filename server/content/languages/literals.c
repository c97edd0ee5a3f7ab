#include "content/languages/literals.h"

#include <lauxlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/scripts/tokens.h"

json_t *literals_of_script(const char *source)
{
    json_t *literals = json_array();
    lua_State *lua = mem_or_abort(luaL_newstate());
    Tokens tokens = {source, 1};
    for (Token token; (token = tokens_next(&tokens)).kind != TOKEN_END;) {
        if (token.kind != TOKEN_STRING)
            continue;
        /* Lua itself undoes the escapes. */
        char *chunk = mem_format("return %.*s", (int)(token.size + 2 * token.quote_size),
                                 token.text - token.quote_size);
        size_t size = 0;
        const char *text = luaL_dostring(lua, chunk) ? NULL : lua_tolstring(lua, -1, &size);
        if (size && strlen(text) == size)
            json_array_append_new(literals, json_string(text));
        lua_settop(lua, 0);
        free(chunk);
    }
    lua_close(lua);
    return literals;
}
