/* Archives, the stack, and what packs do to each other. tests/cli/stacking.test.js has the faults.
 */
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "content/provenance.h"
#include "content/stack.h"
#include "content/story.h"
#include "unit.h"

#define TINY SOURCE_DIR "/tests/fixtures/pack"
#define MANIFEST(name, format) "{'name':'" name "','format':" #format ",'depends':['tiny']}"
#define FILES(...) archive_of((const char *const[]){__VA_ARGS__, NULL})

static char scratch[] = "/tmp/tilehold-stack-XXXXXX";

static void make_scratch(void)
{
    ck_assert_ptr_nonnull(mkdtemp(scratch));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    memcpy(strrchr(scratch, '-'), "-XXXXXX", sizeof "-XXXXXX");
}

/* Paths and texts in turn. In a text, ' stands for ". */
static Archive *archive_of(const char *const *files)
{
    Archive *archive = archive_create();
    for (; *files; files += 2) {
        char *text = mem_copy_text(files[1]);
        for (char *quote = text; (quote = strchr(quote, '\''));)
            *quote = '"';
        ck_assert(archive_put(archive, files[0], text, strlen(text)));
        free(text);
    }
    return archive;
}

/* Takes both, and stacks them on the tiny pack: one from the disk, and then `built`. */
static const Content *load(Archive *on_disk, Archive *built)
{
    ck_assert_ptr_null(archive_write_folder(on_disk, scratch));
    Faults faults = {0};
    const Content *content = content_load(
        &(ContentSources){(const char *const[]){TINY, scratch}, 2, .built = built}, &faults);
    faults_print(&faults);
    faults_free(&faults);
    ck_assert_ptr_nonnull(content);
    archive_destroy(on_disk);
    archive_destroy(built);
    return content;
}

START_TEST(an_archive_comes_back_from_its_zip)
{
    Archive *archive = FILES("a\\b.txt", "old", "./a/b.txt", "new", "empty", "", "é", "x");
    ck_assert(!archive_put(archive, "a/../../b", "", 0) && !archive_put(archive, "/b", "", 0));
    Buffer zip = {0}, again = {0};
    archive_write_zip(archive, &zip);

    Archive *copy = archive_create();
    ck_assert_ptr_null(archive_read_zip(copy, zip.bytes, zip.size, 4));
    ck_assert(archive_count(copy) == 3 && archive_size(copy) == 4 && archive_find(copy, "é"));
    ck_assert_str_eq((const char *)archive_find(copy, "a/b.txt")->bytes, "new");
    archive_write_zip(copy, &again);
    ck_assert(buffer_equals(&zip, again.bytes, again.size));

    char *failure = archive_read_zip(copy, zip.bytes, zip.size, 3);
    ck_assert_ptr_nonnull(strstr(failure, "unpacks to more than"));
    free(failure);
    buffer_free(&zip);
    buffer_free(&again);
    archive_destroy(copy);
    archive_destroy(archive);
}
END_TEST

static void assert_refused(Archive *archive, const char *cause)
{
    char *failure = archive_write_folder(archive, scratch), *first = files_join(scratch, "first");
    ck_assert_str_eq(files_inside(scratch, failure), cause);
    ck_assert_int_ne(access(first, F_OK), 0);
    free(first);
    free(failure);
    archive_destroy(archive);
}

START_TEST(writing_to_a_folder_replaces_nothing_and_follows_no_link)
{
    Archive *archive = FILES("a/b/c", "one");
    ck_assert_ptr_null(archive_write_folder(archive, scratch));
    ck_assert_ptr_null(archive_write_folder(archive, scratch));
    archive_destroy(archive);
    assert_refused(FILES("first", "", "a/b/c", "two"), "a/b/c already exists");

    char *link = files_join(scratch, "link");
    ck_assert_int_eq(symlink("a", link), 0);
    assert_refused(FILES("first", "", "link/d", ""), "link is not a plain folder");
    free(link);
}
END_TEST

START_TEST(the_stack_reads_and_lists_by_stack_path)
{
    Archive *disk = FILES("pack.json", MANIFEST("built", 2), "old.txt", "");
    Archive *built = FILES("z/b", "new", "a", "", ".hidden", "");
    ck_assert_ptr_null(archive_write_folder(disk, scratch));
    Stack *stack =
        stack_open(&(ContentSources){(const char *const[]){TINY, scratch}, 2, .built = built});
    ck_assert_uint_eq(stack_count(stack), 2);

    Buffer bytes = {0};
    const Files *files = stack_files(stack);
    ck_assert_ptr_null(files_read(files, "tiny/maps/yard.tmx", 1, &bytes));
    ck_assert_ptr_null(files_read(files, "built/z/b", 1, &bytes));
    ck_assert_str_eq((const char *)bytes.bytes, "new");
    ck_assert_ptr_eq(files_read(files, "built/old.txt", 1, &bytes), FILE_MISSING);
    ck_assert_str_eq(files_read(files, TINY "/pack.json", 1, &bytes),
                     "is outside the pack's folder");

    json_t *paths = stack_list(stack_find(stack, BUILT_PACK));
    json_t *expected = json_pack("[ss]", "built/a", "built/z/b");
    ck_assert(json_equal(paths, expected));
    json_decref(expected);
    json_decref(paths);
    buffer_free(&bytes);
    stack_close(stack);
    archive_destroy(built);
    archive_destroy(disk);
}
END_TEST

START_TEST(the_last_replacement_takes_the_place_and_the_prefix_of_the_original)
{
    const Content *content =
        load(FILES("pack.json", MANIFEST("mine", 2), "skills.json",
                   "{'shot':{'name':'Mine','cooldown_ms':500}}", "items.json",
                   "{'hat':{'name':'Hat'},'tiny:bow':{'name':'Lost'}}", "zones.json",
                   "{'tiny:yard':{'name':'Garden','map':'../tiny/maps/yard.tmx'}}"),
             FILES("pack.json", "{'name':'built','format':2}", "items.json",
                   "{'tiny:bow':{'name':'Longbow','family':'bow','damage':[5,6],'skill':'shot'}}"));
    const ItemDef *bow = content_item(content, "tiny:bow");
    ck_assert(content->item_count == 2 && bow->id == 0 && content->start_items[0].item == bow);
    ck_assert_str_eq(bow->name, "Longbow");
    ck_assert_ptr_eq(bow->skill, content_skill(content, "tiny:shot"));
    ck_assert_str_eq(content->start_zone->name, "Garden");
    ck_assert_str_eq(content->start_zone->portals[0].zone->key, "tiny:cellar");
    content_release(content);
}
END_TEST

/* All but the column are the same, names included. */
#define TWIN(name, format, x)                                                                      \
    FILES("pack.json", MANIFEST(name, format), "placements.json",                                  \
          "{'tiny:yard':[{'class':'spawn','name':'start','x':" #x ",'y':2},"                       \
          "{'class':'area','name':'nook','x':" #x ",'y':2},"                                       \
          "{'class':'route','name':'lane','points':[{'x':" #x ",'y':1},{'x':2,'y':1}]},"           \
          "{'class':'npc','name':'tiny:cook','x':2,'y':2,'properties':{'patrol':'lane'}},"         \
          "{'class':'portal','x':" #x                                                              \
          ",'y':3,'properties':{'zone':'tiny:yard','spawn':'start'}}]}",                           \
          "quests.json",                                                                           \
          "{'walk':{'name':'Walk','automatic':true,'rewards':{'flag':'met'},'stages':[{"           \
          "'journal':'Go','goals':[{'do':'reach','zone':'tiny:yard','area':'nook'}]}]}}")

START_TEST(two_packs_with_the_same_names_do_not_collide)
{
    const Content *content = load(TWIN("one", 2, 2), TWIN("built", 2, 3));
    const ZoneDef *yard = content->start_zone;
    ck_assert(tile_equal(yard->spawn, (Tile){1, 1}));
    const Placement *cooks = yard->placements + yard->placement_count - 2;
    ck_assert(!tile_equal(cooks[0].home, cooks[1].home));
    for (int32_t i = 0; i < 2; i++) {
        ck_assert(tile_equal(yard->portals[1 + i].arrival, (Tile){2 + i, 2}));
        ck_assert_int_eq(cooks[i].beat->stops[0].x, 2 + i);
        ck_assert_str_eq(content->quests[i].stages[0].objectives[0].area, yard->areas[i].name);
    }
    ck_assert_str_ne(yard->areas[0].name, yard->areas[1].name);
    ck_assert(content_fact(content, "flag one:met") && content_fact(content, "flag built:met"));
    content_release(content);
}
END_TEST

START_TEST(a_flag_of_format_1_is_saved_as_it_always_was)
{
    const Content *content =
        load(TWIN("old", 1, 2),
             FILES("pack.json", "{'name':'built','format':2}", "dialogues.json",
                   "{'after':{'npc':'tiny:cook','if':{'flag':'Old:Met'},'say':['Well walked.']}}"));
    ck_assert(content_fact(content, "flag met") && !content_fact(content, "flag old:met"));
    content_release(content);
}
END_TEST

static void write_pack(const char *folder, Archive *files)
{
    char *path = files_join(scratch, folder);
    ck_assert_ptr_null(archive_write_folder(files, path));
    archive_destroy(files);
    free(path);
}

static Digest digest_of(const char *folder)
{
    char *path = files_join(scratch, folder);
    Digest digest = provenance_digest_packs(
        &(ContentSources){(const char *const[]){TINY, path}, .pack_count = 2});
    free(path);
    return digest;
}

static bool are_alike(Digest one, Digest other)
{
    return strcmp(one.text, other.text) == 0;
}

START_TEST(the_digest_of_packs_follows_their_files_and_not_where_or_how_they_are_kept)
{
    Archive *files = FILES("b", "2", "pack.json", MANIFEST("more", 2), "a/c", "1");
    Buffer zip = {0};
    archive_write_zip(files, &zip);
    Archive *zipped = archive_create();
    archive_put(zipped, "more.zip", zip.bytes, zip.size);
    buffer_free(&zip);
    write_pack("zipped", zipped);
    write_pack("first", files);
    write_pack("copy", FILES("pack.json", MANIFEST("more", 2), "a/c", "1", "b", "2", ".git/x", ""));
    write_pack("edited", FILES("pack.json", MANIFEST("more", 2), "a/c", "1", "b", "3"));
    write_pack("renamed", FILES("pack.json", MANIFEST("more", 2), "a/d", "1", "b", "2"));
    write_pack("swapped", FILES("pack.json", MANIFEST("more", 2), "a/c", "2", "b", "1"));

    Digest first = digest_of("first");
    ck_assert(are_alike(first, digest_of("copy")));
    ck_assert(are_alike(first, digest_of("zipped/more.zip")));
    ck_assert(!are_alike(first, digest_of("edited")));
    ck_assert(!are_alike(first, digest_of("renamed")));
    ck_assert(!are_alike(first, digest_of("swapped")));
}
END_TEST

static void vet(void *objects, const Provenance *provenance, Faults *faults)
{
    if (*(bool *)objects)
        faults_add(faults, FAULT_ERROR, "packs", "", "others lack %s", provenance->packs.text);
}

START_TEST(an_edition_keeps_what_was_built_for_other_nodes_unless_vetting_refuses_it)
{
    bool objects = false;
    Archive *built = FILES("pack.json", MANIFEST("built", 2));
    ContentSources sources = {(const char *const[]){TINY}, 1, .edition = 1, .built = built,
                              .vetting = &(Vetting){vet, &objects}};
    Faults faults = {0};
    const Content *content = content_load(&sources, &faults);
    const Provenance *kept = content_provenance(content);
    Archive *fetched = archive_create();
    ck_assert_ptr_null(archive_read_zip(fetched, kept->built_zip.bytes, kept->built_zip.size, 999));
    sources.built = fetched;
    Provenance theirs = provenance_take(&sources);
    ck_assert(*kept->built.text && are_alike(theirs.built, kept->built));

    /* Publishing must not make the nodes' packs seem to differ. */
    sources.built = NULL;
    Provenance bare = provenance_take(&sources);
    ck_assert(!*bare.built.text && are_alike(bare.packs, kept->packs));

    objects = true;
    ck_assert_ptr_null(content_load(&sources, &faults));
    sources.edition = 0; /* a draft */
    const Content *draft = content_load(&sources, &faults);
    ck_assert_ptr_nonnull(draft);

    content_release(draft);
    content_release(content);
    buffer_free(&theirs.built_zip);
    archive_destroy(fetched);
    archive_destroy(built);
    faults_free(&faults);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_scratch, remove_scratch);
    tcase_add_test(tests, an_archive_comes_back_from_its_zip);
    tcase_add_test(tests, writing_to_a_folder_replaces_nothing_and_follows_no_link);
    tcase_add_test(tests, the_stack_reads_and_lists_by_stack_path);
    tcase_add_test(tests, the_last_replacement_takes_the_place_and_the_prefix_of_the_original);
    tcase_add_test(tests, two_packs_with_the_same_names_do_not_collide);
    tcase_add_test(tests, a_flag_of_format_1_is_saved_as_it_always_was);
    tcase_add_test(tests,
                   the_digest_of_packs_follows_their_files_and_not_where_or_how_they_are_kept);
    tcase_add_test(tests,
                   an_edition_keeps_what_was_built_for_other_nodes_unless_vetting_refuses_it);
}
