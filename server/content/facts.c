#include "content/facts.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "content/kinds.h"
#include "content/shapes/shapes.h"

#define FLAG_PREFIX "flag "

const char *const DEED_NAMES[DEED_COUNT + 1] = {
    [DEED_TALK] = "talk",     [DEED_USE] = "use",     [DEED_KILL] = "kill",
    [DEED_GATHER] = "gather", [DEED_CRAFT] = "craft", [DEED_HAVE] = "have",
    [DEED_BRING] = "bring",   [DEED_WEAR] = "wear",   [DEED_REACH] = "reach",
    [DEED_LEVEL] = "level",   [DEED_QUEST] = "quest", [DEED_PARTY] = "party",
};

FactId facts_declare(Loader *loader, const char *key_format, ...)
{
    va_list arguments;
    va_start(arguments, key_format);
    char *key = NULL;
    if (vasprintf(&key, key_format, arguments) < 0)
        abort();
    va_end(arguments);

    Snapshot *snapshot = loader->snapshot;
    FactId fact = content_fact(&snapshot->content, key);
    if (!fact) {
        fact = (FactId)snapshot->fact_keys.count;
        json_object_set_new_nocheck(snapshot->fact_ids, key, json_integer(fact));
        array_push(&snapshot->fact_keys, arena_copy_text(&snapshot->arena, key));
        snapshot->content.fact_keys = snapshot->fact_keys.items;
        snapshot->content.fact_count = snapshot->fact_keys.count;
    }
    free(key);
    return fact;
}

FactId facts_declare_flag(Loader *loader, const json_t *name)
{
    return json_is_string(name) ? facts_declare(loader, FLAG_PREFIX "%s", json_string_value(name))
                                : 0;
}

bool facts_is_flag(const Content *content, FactId fact)
{
    return strncmp(content->fact_keys[fact], FLAG_PREFIX, strlen(FLAG_PREFIX)) == 0;
}

const char *facts_flag_name(const Content *content, FactId flag)
{
    return content->fact_keys[flag] + strlen(FLAG_PREFIX);
}

static const char *subject_key(const Objective *objective)
{
    const void *subjects[] = {objective->with.npc, objective->with.fixture, objective->monster,
                              objective->item,     objective->zone,         objective->quest};
    for (size_t i = 0; i < COUNT_OF(subjects); i++)
        if (subjects[i])
            return ((const DefHead *)subjects[i])->key;
    return objective->slot ? SLOT_NAMES[objective->slot - WEAR_WEAPON] : "any";
}

FactId facts_declare_count(Loader *loader, FactId owner, const Objective *objective)
{
    /* A fixture may share its key with an item. */
    const char *detail = objective->with.fixture ? "fixture" : objective->area;
    return facts_declare(loader, "%s %s %s%s%s", loader->snapshot->content.fact_keys[owner],
                         DEED_NAMES[objective->deed], subject_key(objective), detail ? " " : "",
                         detail ? detail : "");
}
