#include "cli/chosen_packs.h"

#include "cli/share.h"

Library *chosen_packs_open(const Settings *settings, Faults *faults)
{
    char *shipped = share_path("pack");
    Paths packs = {0};
    if (!settings->no_shipped_pack)
        array_push(&packs, shipped);
    for (size_t i = 0; i < settings->packs.count; i++)
        array_push(&packs, settings->packs.items[i]);

    Library *library = library_open(
        &(ContentSources){packs.items, packs.count, .lone_map = settings->map}, faults);
    array_free(&packs);
    free(shipped);
    return library;
}
