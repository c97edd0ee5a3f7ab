#include "content/wiring.h"

#include <string.h>

#include "base/memory.h"
#include "content/words.h"

/* A depth-first search, which ranks each terminal just ahead of all that it leads to. */
typedef struct {
    TerminalDef *terminals;
    TerminalId *by_rank;
    uint32_t unranked;
    uint32_t *visits; /* for each: 0 if it has not been met, or 1 plus the targets followed */
    TerminalId *path;
} Ranking;

static void rank_from(Ranking *ranking, TerminalId start)
{
    size_t depth = 0;
    ranking->path[depth++] = start;
    ranking->visits[start] = 1;
    while (depth) {
        TerminalId id = ranking->path[depth - 1];
        TerminalDef *terminal = &ranking->terminals[id];
        if (ranking->visits[id] > terminal->target_count) {
            terminal->rank = --ranking->unranked;
            ranking->by_rank[terminal->rank] = id;
            depth--;
            continue;
        }
        TerminalId target = terminal->targets[ranking->visits[id]++ - 1];
        if (!ranking->visits[target]) {
            ranking->visits[target] = 1;
            ranking->path[depth++] = target;
        }
    }
}

static const TerminalId *rank_all(TerminalDef *terminals, uint32_t count, Arena *arena)
{
    Ranking ranking = {terminals, arena_alloc(arena, count, sizeof(TerminalId)), count,
                       mem_alloc(count, sizeof(uint32_t)), mem_alloc(count, sizeof(TerminalId))};
    /* Triggers first, so that a loop is entered where its signals enter it. */
    for (TerminalId id = 0; id < count; id++)
        if (!terminals[id].source_count)
            rank_from(&ranking, id);
    for (TerminalId id = 0; id < count; id++)
        if (!ranking.visits[id])
            rank_from(&ranking, id);
    free(ranking.visits);
    free(ranking.path);
    return ranking.by_rank;
}

static int compare_aliases(const void *a, const void *b, void *context)
{
    const TerminalDef *terminals = context;
    return strcmp(terminals[*(const TerminalId *)a].alias, terminals[*(const TerminalId *)b].alias);
}

Wiring wiring_create(TerminalDef *terminals, uint32_t count, Arena *arena)
{
    TerminalId *by_alias = arena_alloc(arena, count, sizeof *by_alias);
    Wiring wiring = {terminals, rank_all(terminals, count, arena), by_alias, count, 0};
    for (TerminalId id = 0; id < count; id++)
        if (terminals[id].alias)
            by_alias[wiring.alias_count++] = id;
    qsort_r(by_alias, wiring.alias_count, sizeof *by_alias, compare_aliases, terminals);
    return wiring;
}

typedef struct {
    const TerminalDef *terminals;
    Word alias;
} Wanted;

static int compare_wanted(const void *key, const void *id)
{
    const Wanted *wanted = key;
    return strcmp(wanted->alias.text, wanted->terminals[*(const TerminalId *)id].alias);
}

TerminalId wiring_find(const Wiring *wiring, const char *alias)
{
    if (!wiring->alias_count)
        return NO_TERMINAL;
    const TerminalId *id =
        bsearch(&(Wanted){wiring->terminals, word_folded(alias)}, wiring->by_alias,
                wiring->alias_count, sizeof *id, compare_wanted);
    return id ? *id : NO_TERMINAL;
}
