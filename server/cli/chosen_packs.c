#include "cli/chosen_packs.h"

#include "api/building/draft_view.h"
#include "cli/share.h"

ContentSources chosen_packs_sources(const Settings *settings, Arena *arena)
{
    const char **packs = arena_alloc(arena, settings->packs.count + 1, sizeof *packs);
    size_t count = 0;
    char *shipped = share_path("pack");
    if (!settings->no_shipped_pack)
        packs[count++] = arena_copy_text(arena, shipped);
    free(shipped);
    for (size_t i = 0; i < settings->packs.count; i++)
        packs[count++] = settings->packs.items[i];
    return (ContentSources){packs, count, .lone_map = settings->map};
}

static bool load_alone(const ContentSources *packs)
{
    Faults faults = {0};
    json_decref(content_check(packs, &faults));
    bool are_sound = !faults.error_count;
    faults_free(&faults);
    return are_sound;
}

ChosenPacks chosen_packs_open(const Settings *settings, const Edits *published, Faults *faults)
{
    Arena arena = {0};
    ContentSources packs = chosen_packs_sources(settings, &arena);
    DraftView view;
    draft_view_lay(&view, &packs, published);
    ChosenPacks chosen = {.outdated_count = view.outdated_count};
    if (!view.faults.error_count)
        chosen.library = library_open(&view.sources, &view.faults);
    chosen.load_alone = !chosen.library && view.sources.built && load_alone(&packs);

    *faults = view.faults;
    view.faults = (Faults){0};
    draft_view_close(&view);
    arena_free(&arena);
    return chosen;
}
