/* Preloaded into the daemon, this delays or fails the calls by which SQLite writes and syncs,
 * or kills it at one, and can make the disk seem small.
 * It takes its orders from the file that FAULTY_DISK names, which disk.js changes as it runs. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The file. disk.js lists the same fields. */
typedef struct {
    atomic_int write_delay_us, sync_delay_us;
    /* Calls are numbered from 1, and those from `first_failing` to `last_failing` give `error`. */
    atomic_int error, first_failing, last_failing;
    atomic_int calls, syncs, failures;
    atomic_int fatal_sync; /* the number of the sync that kills the process, or 0 */
    atomic_int folder_kib; /* what a folder can hold before its disk is full, or 0 for plenty */
} Control;

enum { PIECE_US = 100000 };

static Control *control;

__attribute__((constructor)) static void map_control(void)
{
    const char *path = getenv("FAULTY_DISK");
    int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    control = mmap(NULL, sizeof *control, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (control == MAP_FAILED) {
        perror("cannot map the file that FAULTY_DISK names");
        abort();
    }
    close(file);
}

/* Sets errno if not. */
static bool goes_through(const atomic_int *delay_us)
{
    /* In pieces, so that a hang can be called off. */
    for (int waited_us = 0, left_us; (left_us = *delay_us - waited_us) > 0; waited_us += PIECE_US)
        usleep((useconds_t)(left_us < PIECE_US ? left_us : PIECE_US));
    int call = ++control->calls;
    if (call > control->last_failing || call < control->first_failing)
        return true;
    control->failures++;
    errno = control->error;
    return false;
}

static int sync_by(long system_call, int file)
{
    if (++control->syncs == control->fatal_sync)
        raise(SIGKILL);
    return goes_through(&control->sync_delay_us) ? (int)syscall(system_call, file) : -1;
}

static long kib_in(const char *folder)
{
    long bytes = 0;
    DIR *listing = opendir(folder);
    if (!listing)
        return 0;
    struct stat status;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (fstatat(dirfd(listing), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode))
            bytes += status.st_size;
    closedir(listing);
    return bytes / 1024;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */
ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    return goes_through(&control->write_delay_us) ? syscall(SYS_pwrite64, file, bytes, size, offset)
                                                  : -1;
}

int statvfs(const char *folder, struct statvfs *disk)
{
    const long whole_kib = 1L << 30;
    long free_kib = (control->folder_kib ? control->folder_kib : whole_kib) - kib_in(folder);
    *disk = (struct statvfs){
        .f_frsize = 1024, .f_blocks = whole_kib, .f_bavail = free_kib > 0 ? (size_t)free_kib : 0};
    return 0;
}

int fdatasync(int file)
{
    return sync_by(SYS_fdatasync, file);
}

int fsync(int file)
{
    return sync_by(SYS_fsync, file);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
