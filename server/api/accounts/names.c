#include "api/accounts/names.h"

static bool belongs_to_npc(const Content *content, const char *name)
{
    NameShapes wanted = name_shapes(name);
    bool matches = false;
    for (size_t i = 0; i < content->npc_count && !matches; i++) {
        if (!content->npcs[i].line_count)
            continue;
        NameShapes theirs = name_shapes(content->npcs[i].name);
        matches = name_shapes_match(&wanted, &theirs);
        name_shapes_free(&theirs);
    }
    name_shapes_free(&wanted);
    return matches;
}

ApiResult names_read(const Call *call, char name[NAME_SIZE])
{
    static const ApiCode CODES[] = {
        [NAME_OK] = API_OK,
        [NAME_BAD_LENGTH] = API_NAME_LENGTH,
        [NAME_BAD_CHARACTERS] = API_NAME_CHARACTERS,
    };
    ApiCode code = CODES[name_tidy(call_text(call, "name"), name)];
    if (!code && belongs_to_npc(call->services->content, name))
        code = API_NAME_TAKEN;
    return api_fault(code, "name");
}
