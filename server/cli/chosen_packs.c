#include "cli/chosen_packs.h"

#include "api/building/draft_view.h"
#include "cli/share.h"
#include "content/files.h"

static char *find_interface(void)
{
    char *share = share_path("."), *path = files_join(share, "web/interface.json");
    free(share);
    return path;
}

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
    char *interface = find_interface();
    ContentSources sources = {packs, count, .lone_map = settings->map,
                              .interface = arena_copy_text(arena, interface)};
    free(interface);
    return sources;
}

static bool would_load(const ContentSources *packs)
{
    Faults faults = {0};
    json_decref(content_check(packs, &faults));
    bool are_sound = !faults.error_count;
    faults_free(&faults);
    return are_sound;
}

ChosenPacks chosen_packs_open(const Settings *settings, const Edits *published,
                              const Vetting *vetting, Faults *faults)
{
    Arena arena = {0};
    ContentSources packs = chosen_packs_sources(settings, &arena);
    packs.vetting = vetting;
    DraftView view;
    draft_view_lay(&view, &packs, published);
    ChosenPacks chosen = {.outdated_count = view.outdated_count};
    if (!view.faults.error_count)
        chosen.library = library_open(&view.sources, &view.faults);
    chosen.load_alone = !chosen.library && view.sources.built && would_load(&packs) &&
                        (!vetting || !would_load(&view.sources));

    *faults = view.faults;
    view.faults = (Faults){0};
    draft_view_close(&view);
    arena_free(&arena);
    return chosen;
}

NamedPacks named_packs_stack(const Paths *given)
{
    NamedPacks named = {.shipped = share_path("pack"), .interface = find_interface()};
    if (!given->count || !content_is_whole_world(given->items, given->count))
        array_push(&named.packs, named.shipped);
    for (size_t i = 0; i < given->count; i++)
        array_push(&named.packs, given->items[i]);
    named.sources =
        (ContentSources){named.packs.items, named.packs.count, .interface = named.interface};
    return named;
}

void named_packs_free(NamedPacks *named)
{
    array_free(&named->packs);
    free(named->shipped);
    free(named->interface);
}
