/* tilehold pack export: writes out what builders have published. */
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/building/draft_view.h"
#include "cli/chosen_packs.h"
#include "cli/commands.h"
#include "cli/state.h"

#define USAGE "pack export DIR|FILE.zip [OPTION...]"

/* Those of the latest daemon, unless the settings name any. */
static ContentSources packs_beneath(const Settings *settings, Arena *arena)
{
    ContentSources sources = chosen_packs_sources(settings, arena);
    Paths served = state_recorded_packs(settings->state, arena);
    if (served.count && !settings->packs.count && !settings->no_shipped_pack) {
        sources.packs =
            arena_copy(arena, (const void *)served.items, served.count * sizeof(char *));
        sources.pack_count = served.count;
    }
    array_free(&served);
    return sources;
}

/* Like archive_write_folder. */
static char *write_zip(const Archive *archive, const char *path)
{
    FILE *file = fopen(path, "wxe");
    if (!file)
        return errno == EEXIST ? mem_format("%s already exists", path)
                               : mem_format("%s cannot be written: %s", path, strerror(errno));
    Buffer zip = {0};
    archive_write_zip(archive, &zip);
    bool is_written = fwrite(zip.bytes, 1, zip.size, file) == zip.size;
    is_written &= fclose(file) == 0;
    char *failure =
        is_written ? NULL : mem_format("%s cannot be written: %s", path, strerror(errno));
    if (failure)
        remove(path);
    buffer_free(&zip);
    return failure;
}

/* One that does not load is written all the same, since a text editor may be the way to mend it. */
static bool write_version(const Settings *settings, const Edits *published)
{
    const char *path = settings->operands.items[0];
    Arena arena = {0};
    ContentSources packs = packs_beneath(settings, &arena);
    DraftView view;
    draft_view_lay(&view, &packs, published);
    const Archive *built = view.sources.built;
    bool is_zip = fnmatch("*.zip", path, FNM_CASEFOLD) == 0;

    char *failure = !built || view.faults.error_count ? mem_copy_text("nothing has been written")
                    : is_zip                          ? write_zip(built, path)
                                                      : archive_write_folder(built, path);
    if (!failure)
        content_release(draft_view_load(&view));
    faults_print(&view.faults);
    if (failure)
        fprintf(stderr, "tilehold: %s\n", failure);
    else
        printf("Wrote version %" PRId64 " to %s%s\n", published->version, path,
               view.faults.error_count ? ", but it has the errors above" : "");
    bool is_sound = !failure && !view.faults.error_count;
    free(failure);
    draft_view_close(&view);
    arena_free(&arena);
    return is_sound;
}

static int run(const Settings *settings)
{
    if (settings->operands.count != 1) {
        fputs("Usage: tilehold " USAGE "\n", stderr);
        return EXIT_USAGE;
    }
    Edits published = {0};
    Verdict verdict;
    bool succeeded = false;
    state_read_published(settings->state, &published, &verdict);
    if (verdict.condition)
        fprintf(stderr, "tilehold: the database in %s %s%s\n", settings->state, verdict.text,
                verdict.condition == FILE_BLANK ? "; name the daemon's folder with --state" : "");
    else if (!published.list.count)
        fprintf(stderr, "tilehold: nothing has been published in %s%s\n", settings->state,
                published.version ? " that the current version keeps" : "");
    else
        succeeded = write_version(settings, &published);
    edits_free(&published);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int pack_export_command(int argc, char **argv)
{
    return settings_run(argc, argv, USAGE, NULL, run);
}
