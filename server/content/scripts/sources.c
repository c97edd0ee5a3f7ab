#include "content/scripts/sources.h"

#include <lauxlib.h>
#include <string.h>

#include "base/unicode.h"
#include "content/languages/texts.h"
#include "content/packs.h"
#include "content/scripts/review.h"

enum { SCRIPT_MAX_KIB = 256, SCRIPTS_MAX = 2000 };

const char *const HOOK_NAMES[HOOK_COUNT + 1] = {
    [HOOK_START] = "on_start",   [HOOK_USE] = "on_use",     [HOOK_TALK] = "on_talk",
    [HOOK_ENTER] = "on_enter",   [HOOK_LEAVE] = "on_leave", [HOOK_DEATH] = "on_death",
    [HOOK_SIGNAL] = "on_signal", [HOOK_TIMER] = "on_timer",
};

static int write_code(lua_State *lua, const void *bytes, size_t size, void *code)
{
    (void)lua;
    buffer_append(code, bytes, size);
    return 0;
}

/* Lua's message is NAME:LINE: CAUSE, with the name perhaps cut short. */
static void report_syntax(const Site *file, const char *message)
{
    const char *mark = strcasestr(message, ".lua:");
    char *cause = NULL;
    long line = mark ? strtol(mark + strlen(".lua:"), &cause, 10) : 0;
    Site site = line ? review_line(file, (int)line) : *file;
    /* Lua would show only the number of its first byte. */
    if (strstr(message, "near '<\\") && strtol(strrchr(message, '\\') + 1, NULL, 10) > INT8_MAX)
        site_error(&site, "outside strings and comments, only ASCII can be used: look for a curly "
                          "quote, a dash or an accent");
    else
        site_error(&site, "%s", line ? cause + strspn(cause, ": ") : message);
}

/* Lua takes any bytes, and the script would be stopped only when it came to say them. */
static bool check_encoding(const Site *file, const char *source)
{
    const char *malformed = unicode_find_malformed(source);
    if (!malformed)
        return true;
    int line = 1;
    for (const char *at = source; at < malformed; at++)
        line += *at == '\n';
    Site site = review_line(file, line);
    site_error(&site, "this is not UTF-8; save the file as UTF-8");
    return false;
}

static bool compile(const Site *file, ScriptDef *script, const char *source)
{
    lua_State *lua = mem_or_abort(luaL_newstate());
    char *name = mem_format("@%s", script->path);
    bool compiles = luaL_loadbufferx(lua, source, strlen(source), name, "t") == LUA_OK;
    if (compiles) {
        Buffer code = {0};
        lua_dump(lua, write_code, &code, false);
        script->code = arena_copy(&file->loader->snapshot->arena, code.bytes, code.size);
        script->code_size = code.size;
        buffer_free(&code);
    } else {
        report_syntax(file, lua_tostring(lua, -1));
    }
    free(name);
    lua_close(lua);
    return compiles;
}

static void read_source(const Site *file, ScriptDef *script, const Buffer *bytes)
{
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    const char *source = (const char *)bytes->bytes;
    if (strncmp(source, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        source += strlen(BYTE_ORDER_MARK);
    if (bytes->size > (size_t)SCRIPT_MAX_KIB << 10)
        site_error(file, "is larger than %d KiB", SCRIPT_MAX_KIB);
    else if (memchr(bytes->bytes, '\0', bytes->size))
        site_error(file, "is not text: save it as UTF-8");
    else if (check_encoding(file, source) && compile(file, script, source))
        review_source(file, script, source);
    if (script->code)
        texts_note_script(file, source);
    else
        unread_add_text(&file->loader->unread, (const char *)bytes->bytes, bytes->size);
}

static const char *shared_name(Snapshot *snapshot, const Pack *pack)
{
    for (size_t i = 0; i < snapshot->scripts.count; i++)
        if (strcmp(snapshot->scripts.items[i]->pack, pack->name) == 0)
            return snapshot->scripts.items[i]->pack;
    return arena_copy_text(&snapshot->arena, pack->name);
}

static ScriptDef *declare(Snapshot *snapshot, const Pack *pack, const char *stack_path)
{
    ScriptDef *script = arena_new(&snapshot->arena, ScriptDef);
    script->id = (uint32_t)snapshot->content.script_count++;
    script->path = arena_copy_text(&snapshot->arena, stack_path);
    script->pack = shared_name(snapshot, pack);
    array_push(&snapshot->scripts, script);
    json_object_set_new_nocheck(snapshot->script_ids, stack_path, json_integer(script->id));
    return script;
}

/* NULL if that path does not start with the name of a pack that the site may refer to. */
static const Pack *owner_of(const Site *site, const char *stack_path)
{
    Word name = word_folder(stack_path);
    bool is_a_folder = stack_path[strlen(name.text)] == '/';
    return is_a_folder && pack_may_refer_to(site->pack, name.text)
               ? packs_find(site->loader, name.text)
               : NULL;
}

static const ScriptDef *read_new(const Site *site, const char *path, const Pack *owner,
                                 const char *stack_path)
{
    Snapshot *snapshot = site->loader->snapshot;
    Site file = site_of_file(site->loader, owner, strchr(stack_path, '/') + 1);
    Buffer bytes = {0};
    const char *failure = files_read(&owner->files, file.file, 1, &bytes);
    ScriptDef *script = NULL;
    if (failure)
        site_error(site, "\"%s\" %s", path, failure);
    else if (snapshot->scripts.count == SCRIPTS_MAX)
        site_error(site, "takes all the packs together past %d scripts", SCRIPTS_MAX);
    else
        read_source(&file, script = declare(snapshot, owner, stack_path), &bytes);
    buffer_free(&bytes);
    return script;
}

const ScriptDef *sources_read(const Site *site, const char *path)
{
    if (!site->pack) {
        site_error(site, "a lone map has no scripts");
        return NULL;
    }
    path += strspn(path, " ");
    size_t length = strlen(path);
    while (length && path[length - 1] == ' ')
        length--;
    char *trimmed = mem_format("%.*s", (int)length, path);
    char *stack_path = files_join(site->pack->name, trimmed);
    const char *extension = strrchr(stack_path, '.');
    const Pack *owner = owner_of(site, stack_path);
    const ScriptDef *script = NULL;
    if (!extension || strcasecmp(extension, ".lua") != 0)
        site_error(site, "\"%s\" must end in .lua", trimmed);
    else if (!owner)
        site_error(site, "\"%s\" is outside the pack, and those that it depends on", trimmed);
    else if (!(script = content_script(&site->loader->snapshot->content, stack_path)))
        script = read_new(site, trimmed, owner, stack_path);
    free(stack_path);
    free(trimmed);
    return script;
}

void sources_finish(Loader *loader)
{
    /* Reading one may add more. */
    for (size_t i = 0; i < loader->required.count; i++) {
        Required required = loader->required.items[i];
        const ScriptDef *script = sources_read(required.site, required.path);
        if (script && strcmp(script->pack, required.site->pack->name) != 0)
            site_error(required.site, "only a script of the same pack can be required");
    }
    array_free(&loader->required);
}
