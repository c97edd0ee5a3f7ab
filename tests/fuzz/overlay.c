#include "overlay.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"
#include "fuzzer.h"

#define MARK "@@ "

/* The linker sends the server's calls of open to the first. */
int overlay_open(const char *path, int flags, mode_t mode) __asm__("__wrap_open");
int system_open(const char *path, int flags, ...) __asm__("__real_open");

static struct {
    const uint8_t *start, *end;
    ARRAY(int) opened;
} overlay;

static const uint8_t *find(const uint8_t *from, const char *text)
{
    return memmem(from, (size_t)(overlay.end - from), text, strlen(text));
}

/* -1 if the input has no such file. */
static int open_from_input(const char *name)
{
    char *heading = mem_format(MARK "%s\n", name);
    const uint8_t *start = find(overlay.start, heading);
    size_t heading_size = strlen(heading);
    free(heading);
    if (!start)
        return -1;
    start += heading_size;
    const uint8_t *next = find(start, MARK);
    ssize_t size = (next ? next : overlay.end) - start;
    int file = memfd_create("overlay", MFD_CLOEXEC);
    require(write(file, start, (size_t)size) == size, "cannot make a file in memory");
    return file;
}

int overlay_open(const char *path, int flags, mode_t mode)
{
    if (!overlay.start)
        return system_open(path, flags, mode);
    require(strncmp(path, FIXTURES "/", strlen(FIXTURES "/")) == 0 && !strstr(path, "/../"),
            "%s is outside the pack, yet was opened", path);
    int file = open_from_input(path + strlen(FIXTURES "/"));
    if (file < 0)
        file = system_open(path, flags, mode);
    if (file >= 0)
        array_push(&overlay.opened, file);
    return file;
}

void overlay_begin(const uint8_t *bytes, size_t size)
{
    overlay.start = bytes;
    overlay.end = bytes + size;
}

void overlay_end(void)
{
    for (size_t i = 0; i < overlay.opened.count; i++)
        require(fcntl(overlay.opened.items[i], F_GETFD) < 0, "a file was left open");
    array_free(&overlay.opened);
    overlay.start = NULL;
}
