#include "content/links.h"

#include <string.h>

#include "content/additions.h"
#include "content/wiring.h"

enum { LINKS_MAX = 200000 };

#define ALIAS_RULE "1 to 48 letters, digits, _ and /"

typedef struct {
    ObjectReader *reader;
    Table by_object_id;        /* every object of the map that has one */
    Table by_object;           /* terminals, by the address of theirs */
    json_t *aliases;           /* of every object, to its index; even of one that is at fault */
    ARRAY(TerminalId) targets; /* of the terminal at hand */
    TerminalId *linked_from;   /* for each: the latest that linked to it, plus 1 */
    size_t link_count;
} Linker;

static bool is_filled(const char *value)
{
    return value && *value;
}

bool links_is_link(const TiledProperty *property)
{
    return property->is_object && strncasecmp(property->name, "link", strlen("link")) == 0;
}

/* Tiled leaves 0 in one that was never set. */
static bool is_set_link(const TiledProperty *property)
{
    return links_is_link(property) && is_filled(property->value) &&
           strcmp(property->value, "0") != 0;
}

bool links_is_wired(const TiledObject *object)
{
    for (size_t i = 0; i < object->property_count; i++) {
        const TiledProperty *property = &object->properties[i];
        bool is_ours =
            strcasecmp(property->name, "alias") == 0 || strcasecmp(property->name, "links") == 0;
        if (property->is_object ? is_set_link(property) : is_ours && is_filled(property->value))
            return true;
    }
    return false;
}

static TerminalDef *terminal_of(const Linker *linker, const TiledObject *object)
{
    return table_get(&linker->by_object, (uintptr_t)object);
}

static bool is_alias(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_/");
    return length && length <= NAME_LENGTH_MAX && !text[length];
}

static void read_alias(Linker *linker, size_t index)
{
    ObjectReader *reader = linker->reader;
    const TiledObject *objects = reader->draft->map->objects;
    const char *given = tiled_property(&objects[index], "alias");
    TerminalDef *terminal = terminal_of(linker, &objects[index]);
    if (!is_filled(given))
        return;
    const Site *added_at = objects[index].added_at;
    Word alias = added_at ? additions_own_name(added_at, given) : word_folded(given);
    const json_t *earlier = json_object_get(linker->aliases, alias.text);
    if (!earlier)
        json_object_set_new_nocheck(linker->aliases, alias.text, json_integer((json_int_t)index));
    if (!terminal)
        return;
    object_turn_to(reader, &objects[index]);
    if (!is_alias(word_folded(given).text))
        site_error(&reader->site, "an alias must be " ALIAS_RULE ", not \"%s\"", given);
    else if (earlier)
        site_error(&reader->site, "the alias \"%s\" is taken, by %s", alias.text,
                   objects[json_integer_value(earlier)].place);
    else
        terminal->alias = arena_copy_text(&reader->site.loader->snapshot->arena, alias.text);
}

/* The zone's script can set a hook on whatever it can find. */
static bool has_script(const ObjectReader *reader, const TerminalDef *terminal)
{
    return terminal->script || (terminal->alias && reader->draft->zone->script);
}

static bool only_sends(const TerminalDef *terminal)
{
    return terminal->kind == TERMINAL_PLATE || !terminal->part;
}

static bool is_logic(const TerminalDef *terminal)
{
    return terminal->part && !terminal_is_seen(terminal);
}

/* One that is no terminal may only be at fault, which has been said. */
static void refuse_stranger(const Linker *linker, const TiledObject *object)
{
    static const char *const CLASSES[] = {"area", "monster", "npc", "station", NULL};
    const Site *site = &linker->reader->site;
    if (word_choice(object->class_name, CLASSES) < 0 && !tiled_is_class(object, "part"))
        site_error(site, "links to %s, which is of a class that takes no signals", object->place);
    else if (!links_is_wired(object) && !tiled_is_class(object, "part"))
        site_error(site, "links to %s, which needs an alias to take signals", object->place);
}

static void link_to(Linker *linker, TerminalId from, const TiledObject *object)
{
    ObjectReader *reader = linker->reader;
    TerminalDef *target = terminal_of(linker, object);
    if (!target) {
        refuse_stranger(linker, object);
        return;
    }
    TerminalId to = (TerminalId)(target - reader->terminals);
    if (linker->linked_from[to] == from + 1) {
        object_doubt(reader, "links twice to %s", object->place);
    } else if (to == from && !is_logic(target)) {
        site_error(&reader->site, "links to itself, which only logic can");
    } else if (linker->link_count++ < LINKS_MAX) {
        if (only_sends(target) && !has_script(reader, target))
            object_doubt(reader, "links to %s, which ignores signals unless it has a script",
                         object->place);
        linker->linked_from[to] = from + 1;
        target->source_count++;
        array_push(&linker->targets, to);
    }
}

static void link_by_alias(Linker *linker, TerminalId from, const char *text)
{
    const Site *site = &linker->reader->site;
    Word alias = word_folded(text);
    const json_t *index = NULL;
    if (linker->reader->object->added_at)
        index = json_object_get(linker->aliases, additions_own_name(site, text).text);
    if (!index)
        index = json_object_get(linker->aliases, alias.text);
    if (index) {
        link_to(linker, from, &linker->reader->draft->map->objects[json_integer_value(index)]);
    } else if (*alias.text) {
        Guess guess = {.typed = alias.text};
        void *at = loader_may_guess(site->loader) ? json_object_iter(linker->aliases) : NULL;
        for (; at; at = json_object_iter_next(linker->aliases, at))
            guess_offer(&guess, json_object_iter_key(at), json_object_iter_key(at));
        site_error(site, "nothing in this zone has the alias \"%s\"%s", alias.text,
                   guess_hint(&guess).text);
    }
}

static void read_property(Linker *linker, TerminalId from, const TiledProperty *property)
{
    if (is_set_link(property)) {
        const TiledObject *object =
            table_get(&linker->by_object_id, strtoull(property->value, NULL, 10));
        if (object)
            link_to(linker, from, object);
        else
            site_error(&linker->reader->site, "\"%s\" links to object %s, which has gone",
                       property->name, property->value);
    } else if (!property->is_object && strcasecmp(property->name, "links") == 0) {
        char *list = mem_copy_text(property->value), *rest = NULL;
        for (char *alias = strtok_r(list, ",\n", &rest); alias;
             alias = strtok_r(NULL, ",\n", &rest))
            link_by_alias(linker, from, alias);
        free(list);
    }
}

static void read_links(Linker *linker, TerminalId from)
{
    ObjectReader *reader = linker->reader;
    const TiledObject *object = reader->wired.items[from];
    object_turn_to(reader, object);
    linker->targets.count = 0;
    for (size_t i = 0; i < object->property_count; i++)
        read_property(linker, from, &object->properties[i]);

    TerminalDef *terminal = &reader->terminals[from];
    terminal->target_count = (uint32_t)linker->targets.count;
    if (terminal->target_count)
        terminal->targets = arena_copy(&reader->site.loader->snapshot->arena, linker->targets.items,
                                       linker->targets.count * sizeof(TerminalId));
}

/* A script can reach whatever has an alias, so only what has none is certainly idle. */
static void doubt_loose_end(ObjectReader *reader, TerminalId id)
{
    const TerminalDef *terminal = &reader->terminals[id];
    const TiledObject *object = reader->wired.items[id];
    if (!terminal->part || terminal->alias || has_script(reader, terminal))
        return;
    bool is_trigger = terminal->kind == TERMINAL_PLATE || terminal->kind == TERMINAL_LEVER;
    object_turn_to(reader, object);
    if ((is_trigger || is_logic(terminal)) && !links_is_wired(object))
        object_doubt(reader, "has no links, so it does nothing");
    else if (!is_trigger && !terminal->source_count && !terminal->starts_on)
        object_doubt(reader, "nothing links to it, so it never changes");
}

void links_read(ObjectReader *reader)
{
    const ZoneDraft *draft = reader->draft;
    uint32_t count = (uint32_t)reader->wired.count;
    if (!count)
        return;
    Linker linker = {reader, .aliases = json_object(),
                     .linked_from = mem_alloc(count, sizeof(TerminalId))};
    for (TerminalId id = 0; id < count; id++)
        table_put(&linker.by_object, (uintptr_t)reader->wired.items[id], &reader->terminals[id]);
    for (size_t i = 0; i < draft->map->object_count; i++) {
        const TiledObject *object = &draft->map->objects[i];
        if (object->id)
            table_put(&linker.by_object_id, (uint64_t)object->id, (void *)object);
        read_alias(&linker, i);
    }
    for (TerminalId id = 0; id < count; id++)
        read_links(&linker, id);
    if (linker.link_count > LINKS_MAX)
        site_error(&draft->site, "has more than %d links", LINKS_MAX);
    for (TerminalId id = 0; id < count; id++)
        doubt_loose_end(reader, id);
    draft->zone->wiring =
        wiring_create(reader->terminals, count, &draft->site.loader->snapshot->arena);

    table_free(&linker.by_object_id);
    table_free(&linker.by_object);
    json_decref(linker.aliases);
    array_free(&linker.targets);
    free(linker.linked_from);
}
