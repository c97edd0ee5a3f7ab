/* How maps are read from the disk. This program's pread takes the place of the C library's. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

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

#define TILESET SOURCE_DIR "/tests/fixtures/maps/parts/tiles.tsx"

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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, whichever_read_fails_the_fault_names_that_and_nothing_else, 0,
                        COUNT_OF(FORMS) * COUNT_OF(FAILURES));
}
