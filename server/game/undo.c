#include "game/undo.h"

#include <string.h>

/* What a player had. Recipes and receipts are only ever added to. */
typedef struct Worth {
    Player *player;
    Belongings belongings;
    int32_t experience;
    Shortcut bar[BAR_SLOTS];
    Fact *facts;
    size_t fact_count, recipe_count, receipt_count;
} Worth;

typedef struct Overwritten {
    Variables *variables;
    char *name, *value; /* The value is NULL if it was not set. */
} Overwritten;

void undo_mark(Undo *undo, World *world)
{
    *undo = (Undo){.world = world, .event_count = world->events.count};
}

void undo_note_player(Undo *undo, Player *player)
{
    for (size_t i = 0; i < undo->worths.count; i++)
        if (undo->worths.items[i].player == player)
            return;
    size_t fact_count = player->facts.known.count;
    Worth worth = {
        .player = player,
        .belongings = belongings_copy(&player->belongings),
        .experience = player->experience,
        .facts = fact_count ? mem_copy(player->facts.known.items, fact_count * sizeof(Fact)) : NULL,
        .fact_count = fact_count,
        .recipe_count = player->recipes.count,
        .receipt_count = player->receipts.count,
    };
    memcpy(worth.bar, player->bar, sizeof worth.bar);
    array_push(&undo->worths, worth);
}

bool undo_set_variable(Undo *undo, Variables *variables, const char *name, const char *value)
{
    const char *old = variables_get(variables, name);
    array_push(&undo->variables,
               (Overwritten){variables, mem_copy_text(name), old ? mem_copy_text(old) : NULL});
    return variables_set(variables, name, value);
}

void undo_keep(Undo *undo)
{
    for (size_t i = 0; i < undo->worths.count; i++) {
        belongings_free(&undo->worths.items[i].belongings);
        free(undo->worths.items[i].facts);
    }
    for (size_t i = 0; i < undo->variables.count; i++) {
        free(undo->variables.items[i].name);
        free(undo->variables.items[i].value);
    }
    array_free(&undo->worths);
    array_free(&undo->variables);
}

static void restore(const Worth *worth)
{
    Player *player = worth->player;
    belongings_free(&player->belongings);
    player->belongings = belongings_copy(&worth->belongings);
    player->experience = worth->experience;
    memcpy(player->bar, worth->bar, sizeof player->bar);
    player->facts.known.count = 0;
    for (size_t i = 0; i < worth->fact_count; i++)
        array_push(&player->facts.known, worth->facts[i]);
    player->recipes.count = worth->recipe_count;
    player->receipts.count = worth->receipt_count;
}

static void drop_ledger_entries(World *world, size_t first)
{
    size_t kept = first;
    for (size_t i = first; i < world->events.count; i++)
        if (world->events.items[i].kind != EVENT_LEDGER)
            world->events.items[kept++] = world->events.items[i];
    world->events.count = kept;
}

void undo_revert(Undo *undo)
{
    for (size_t i = 0; i < undo->worths.count; i++)
        restore(&undo->worths.items[i]);
    for (size_t i = undo->variables.count; i-- > 0;) {
        Overwritten old = undo->variables.items[i];
        variables_set(old.variables, old.name, old.value);
    }
    drop_ledger_entries(undo->world, undo->event_count);
    undo_keep(undo);
}
