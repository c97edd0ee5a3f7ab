/* How maps are read from the disk. This program's pread takes the place of the C library's. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "content/memo.h"
#include "content/tiled/tiled.h"
#include "unit.h"

static struct {
    int reads;
    int failing; /* the number of a read, from 1 */
    int error;   /* that it gives; with 0, it finds the file's end */
} disk;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
ssize_t pread(int file, void *bytes, size_t size, off_t offset)
{
    if (++disk.reads != disk.failing)
        return syscall(SYS_pread64, file, bytes, size, offset);
    errno = disk.error;
    return disk.error ? -1 : 0;
}

#define FIXTURES SOURCE_DIR "/tests/fixtures/maps"
#define TILESET FIXTURES "/parts/tiles.tsx"

/* Each is 300 by 300 tiles, which takes several reads. */
static const struct Form {
    const char *start, *three_tiles, *end;
} FORMS[] = {
    {"<map orientation='orthogonal' width='300' height='300' tilewidth='16' tileheight='16'>"
     "<tileset firstgid='1' source='" TILESET "'/><layer><data encoding='csv'>",
     "1,1,1,", "</data></layer></map>"},
    {"{\"orientation\":\"orthogonal\",\"width\":300,\"height\":300,\"tilewidth\":16,"
     "\"tileheight\":16,\"tilesets\":[{\"firstgid\":1,\"source\":\"" TILESET "\"}],"
     "\"layers\":[{\"type\":\"tilelayer\",\"encoding\":\"base64\",\"data\":\"",
     "AQAAAAEAAAABAAAA", "\"}]}"},
};

static const struct Failure {
    int error;
    const char *cause;
} FAILURES[] = {
    {EIO, "cannot be read: Input/output error"},
    {0, "cannot be read: it has shrunk since it was opened"},
};

static void write_map(char *path, const struct Form *form)
{
    FILE *file = fdopen(mkstemp(path), "w");
    fputs(form->start, file);
    for (int i = 0; i < 300 * 300 / 3; i++)
        fputs(form->three_tiles, file);
    fputs(form->end, file);
    ck_assert_int_eq(fclose(file), 0);
}

START_TEST(whichever_read_fails_the_fault_names_that_and_nothing_else)
{
    const struct Failure *failure = &FAILURES[_i % 2];
    char path[] = "/tmp/tilehold-XXXXXX";
    write_map(path, &FORMS[_i / 2]);

    Faults faults = {0};
    disk.error = failure->error;
    disk.failing = 1;
    TiledMap *map = NULL;
    for (; !(map = tiled_load(&(Files){0}, path, &faults)); disk.failing++, disk.reads = 0) {
        ck_assert_str_eq(faults.list.items[0].cause, failure->cause);
        ck_assert_uint_eq(faults.list.count, 1);
        faults_free(&faults);
    }
    ck_assert_int_gt(disk.reads, 6);
    ck_assert_int_eq(disk.failing, disk.reads + 1);
    tiled_destroy(map);
    ck_assert_int_eq(unlink(path), 0);
}
END_TEST

static int reads_to_load(const Files *files, const char *path, size_t warnings)
{
    Faults faults = {0};
    disk.reads = 0;
    TiledMap *map = tiled_load(files, path, &faults);
    ck_assert_ptr_nonnull(map);
    ck_assert_uint_eq(faults.list.count, warnings);
    tiled_destroy(map);
    faults_free(&faults);
    return disk.reads;
}

START_TEST(a_load_reads_each_tileset_and_template_once)
{
    Memo memo = {0};
    const Files files = {FIXTURES, .memo = &memo};
    ck_assert_int_gt(reads_to_load(&files, FIXTURES "/objects.tmj", 0), 3);
    ck_assert_int_eq(reads_to_load(&files, FIXTURES "/objects.tmj", 0), 1);
    memo_free(&memo);
}
END_TEST

/* Its collision layer has the image's first tile of that size. One pixel is flat, and so a mask. */
static int reads_to_judge(const Files *files, int tile_side)
{
    char path[] = "/tmp/tilehold-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    fprintf(file,
            "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' tilewidth='%d' tileheight='%d' margin='1'>"
            "<image source='%s/parts/tiles.png'/></tileset><layer><data>1</data></layer>"
            "<layer name='Collision'><data>1</data></layer></map>",
            tile_side, tile_side, FIXTURES);
    ck_assert_int_eq(fclose(file), 0);
    int reads = reads_to_load(files, path, tile_side == 1);
    ck_assert_int_eq(unlink(path), 0);
    return reads;
}

START_TEST(a_load_decodes_an_image_once_for_each_tile_that_may_be_a_mask)
{
    Memo memo = {0};
    const Files files = {.memo = &memo};
    ck_assert_int_eq(reads_to_judge(&files, 1), 2);
    ck_assert_int_eq(reads_to_judge(&files, 32), 2);
    ck_assert_int_eq(reads_to_judge(&files, 1), 1);
    ck_assert_int_eq(reads_to_judge(&files, 32), 1);
    memo_free(&memo);
}
END_TEST

START_TEST(a_tileset_that_one_pack_has_read_is_still_outside_another)
{
    Memo memo = {0};
    Faults faults = {0};
    const char *path = FIXTURES "/encodings/csv.tmx";
    reads_to_load(&(Files){FIXTURES, .memo = &memo}, path, 0);
    ck_assert_ptr_null(tiled_load(&(Files){FIXTURES "/encodings", .memo = &memo}, path, &faults));
    ck_assert_ptr_nonnull(strstr(faults.list.items[0].cause, "tiles.tsx is outside"));
    faults_free(&faults);
    memo_free(&memo);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_load_reads_each_tileset_and_template_once);
    tcase_add_test(tests, a_load_decodes_an_image_once_for_each_tile_that_may_be_a_mask);
    tcase_add_test(tests, a_tileset_that_one_pack_has_read_is_still_outside_another);
    tcase_add_loop_test(tests, whichever_read_fails_the_fault_names_that_and_nothing_else, 0,
                        COUNT_OF(FORMS) * COUNT_OF(FAILURES));
}
