#include "content/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char FILE_MISSING[] = "does not exist";

static bool climbs(const char *path)
{
    return strcmp(path, "..") == 0 || strncmp(path, "../", 3) == 0;
}

char *files_join(const char *folder, const char *path)
{
    char *whole =
        *path == '/' || !*folder ? mem_copy_text(path) : mem_format("%s/%s", folder, path);
    bool absolute = *whole == '/';
    char *clean = mem_alloc(strlen(whole) + 2, 1);
    char *first = absolute ? stpcpy(clean, "/") : clean;
    char *end = first;

    char *rest = NULL;
    for (char *name = strtok_r(whole, "/\\", &rest); name; name = strtok_r(NULL, "/\\", &rest)) {
        char *slash = strrchr(first, '/');
        if (climbs(name) && (absolute || (*first && !climbs(slash ? slash + 1 : first)))) {
            end = slash ? slash : first;
            *end = '\0';
        } else if (strcmp(name, ".") != 0) {
            end = stpcpy(end == first ? end : stpcpy(end, "/"), name);
        }
    }
    if (!*clean)
        stpcpy(clean, ".");
    free(whole);
    return clean;
}

char *files_beside(const char *file, const char *path)
{
    char *folder = mem_format("%s/..", file);
    char *joined = files_join(folder, path);
    free(folder);
    return joined;
}

const char *files_inside(const char *root, const char *path)
{
    if (strcmp(root, ".") == 0)
        return *path == '/' || climbs(path) ? NULL : path;
    size_t length = strcmp(root, "/") == 0 ? 0 : strlen(root);
    bool inside =
        strncmp(path, root, length) == 0 && path[length] == '/' && !climbs(path + length + 1);
    return inside ? path + length + 1 : NULL;
}

/* Where a path really leads. */
typedef struct {
    const char *root; /* NULL if it may be anywhere */
    const Archive *archive;
    const char *rest; /* from the root; NULL if it may not be read */
} Whence;

static Whence locate(const Files *files, const char *path)
{
    const char *root = files->root ? files->root : files->archive ? "." : NULL;
    if (!root && !files->neighbours)
        return (Whence){.rest = path};
    Whence whence = {root, files->archive, root ? files_inside(root, path) : NULL};
    if (whence.rest || !files->neighbours)
        return whence;

    char *row = root ? files_join(root, "..") : mem_copy_text(".");
    const char *stack_path = files_inside(row, path);
    free(row);
    for (size_t i = 0; stack_path && !whence.rest && i < files->neighbour_count; i++) {
        const Neighbour *neighbour = &files->neighbours[i];
        whence = (Whence){neighbour->root, neighbour->archive,
                          files_inside(neighbour->name, stack_path)};
    }
    return whence;
}

/* A path that cannot be followed leads nowhere, and opening it will say why. */
static bool leads_outside(const char *root, const char *path)
{
    char *real_root = realpath(root, NULL), *real_path = realpath(path, NULL);
    bool outside = real_root && real_path && !files_inside(real_root, real_path);
    free(real_root);
    free(real_path);
    return outside;
}

static _Thread_local char cause[128];

static const char *system_cause(void)
{
    if (errno == ENOENT || errno == ENOTDIR)
        return FILE_MISSING;
    snprintf(cause, sizeof cause, "cannot be read: %s", strerror(errno));
    return cause;
}

static const char *admit(const Files *files, const File *file, size_t size_max_mib)
{
    if (file->size <= size_max_mib << 20)
        return totals_spend(files->totals, TOTAL_FILE_BYTES, file->size);
    snprintf(cause, sizeof cause, "is larger than %zu MiB", size_max_mib);
    return cause;
}

static const char *open_on_disk(const char *root, const char *path, File *file)
{
    if (root && leads_outside(root, path))
        return "is a link out of the pack's folder; copy what it names into the pack";
    /* Without O_NONBLOCK, opening a named pipe would wait for ever. Without O_NOCTTY, a terminal
     * would become the daemon's own, and could hang it up. */
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    struct stat status;
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0)
        return system_cause();
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? "is a folder, not a file" : "is not an ordinary file";
    file->size = (size_t)status.st_size;
    return NULL;
}

static const char *open_in(Whence whence, File *file)
{
    if (whence.archive) {
        const Buffer *bytes = archive_find(whence.archive, whence.rest);
        if (bytes)
            *file = (File){-1, bytes->bytes, bytes->size};
        return bytes ? NULL : FILE_MISSING;
    }
    char *path = whence.root ? files_join(whence.root, whence.rest) : mem_copy_text(whence.rest);
    const char *failure = open_on_disk(whence.root, path, file);
    free(path);
    return failure;
}

static void close_file(File *file)
{
    if (file->descriptor >= 0)
        close(file->descriptor);
    *file = (File){.descriptor = -1};
}

/* Null for a file so new that a further change might leave its times as they are. */
static json_t *stamp_of(const File *file)
{
    enum { COARSEST_CLOCK_S = 2 };
    struct stat status;
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0)
        return json_boolean(file->bytes);
    if (status.st_mtime >= time(NULL) - COARSEST_CLOCK_S)
        return json_null();
    return json_pack("[IIII]", (json_int_t)status.st_ino, (json_int_t)status.st_size,
                     (json_int_t)status.st_ctim.tv_sec, (json_int_t)status.st_ctim.tv_nsec);
}

const char *files_open(const Files *files, const char *path, size_t size_max_mib, File *file)
{
    *file = (File){.descriptor = -1};
    if (files->match && !(path = files->match(files->matcher, path)))
        return FILE_MISSING;
    Whence whence = locate(files, path);
    const char *failure = whence.rest ? open_in(whence, file) : "is outside the pack's folder";
    if (files->stamps && !json_object_get(files->stamps, path))
        json_object_set_new_nocheck(files->stamps, path, stamp_of(file));
    if (!failure)
        failure = admit(files, file, size_max_mib);
    if (failure)
        close_file(file);
    return failure;
}

bool files_exists(const Files *files, const char *path)
{
    File file;
    bool exists = files_open(files, path, 0, &file) != FILE_MISSING;
    close_file(&file);
    return exists;
}

bool files_are_unchanged(Files files, json_t *stamps)
{
    bool are_certain = true;
    files.stamps = json_object();
    for (void *at = json_object_iter(stamps); at; at = json_object_iter_next(stamps, at)) {
        are_certain &= !json_is_null(json_object_iter_value(at));
        files_exists(&files, json_object_iter_key(at));
    }
    bool are_unchanged = are_certain && json_equal(files.stamps, stamps);
    json_decref(files.stamps);
    return are_unchanged;
}

const char *files_read_part(const File *file, size_t offset, size_t size, Buffer *bytes)
{
    size_t left = offset < file->size ? file->size - offset : 0;
    size = size < left ? size : left;
    bytes->size = 0;
    uint8_t *start = buffer_extend(bytes, size + 1);
    size_t done = 0;
    ssize_t count = 0;
    if (file->bytes && size) {
        memcpy(start, file->bytes + offset, size);
        done = size;
    }
    while (done < size &&
           (count = pread(file->descriptor, start + done, size - done, (off_t)(offset + done))) > 0)
        done += (size_t)count;
    start[done] = 0;
    bytes->size = done;
    return count < 0 ? system_cause() : NULL;
}

const char *files_read(const Files *files, const char *path, size_t size_max_mib, Buffer *bytes)
{
    bytes->size = 0;
    File file;
    const char *failure = files_open(files, path, size_max_mib, &file);
    if (failure)
        return failure;
    failure = files_read_part(&file, 0, file.size, bytes);
    close_file(&file);
    return failure;
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static void list_in_archive(const Archive *archive, const char *folder, json_t *names)
{
    ARRAY(const char *) paths = {0};
    for (size_t i = 0; i < archive_count(archive); i++) {
        const char *rest = files_inside(folder, archive_path(archive, i));
        if (rest)
            array_push(&paths, rest);
    }
    if (paths.count)
        qsort((void *)paths.items, paths.count, sizeof *paths.items, compare_paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        size_t length = strcspn(path, "/");
        json_object_setn_new_nocheck(names, path, length, json_boolean(path[length]));
    }
    array_free(&paths);
}

static void list_on_disk(const char *folder, json_t *names)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char *path = mem_format("%s/%s", folder, entries[i]->d_name);
        struct stat status;
        bool is_folder = lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
        json_object_set_new_nocheck(names, entries[i]->d_name, json_boolean(is_folder));
        free(path);
        free(entries[i]);
    }
    free((void *)entries);
    json_object_del(names, ".");
    json_object_del(names, "..");
}

json_t *files_list(const Files *files, const char *folder)
{
    /* A root is not inside itself, but what it holds is. */
    char *member = files_join(folder, "any");
    Whence whence = locate(files, member);
    char *inner = whence.rest ? files_beside(whence.rest, ".") : NULL;
    json_t *names = json_object();
    if (inner && whence.archive) {
        list_in_archive(whence.archive, inner, names);
    } else if (inner) {
        char *real = files_join(whence.root ? whence.root : "", inner);
        if (!whence.root || strcmp(inner, ".") == 0 || !leads_outside(whence.root, real))
            list_on_disk(real, names);
        free(real);
    }
    free(inner);
    free(member);
    return names;
}

static bool starts_with(const Buffer *bytes, const char *mark)
{
    return bytes->size >= strlen(mark) && memcmp(bytes->bytes, mark, strlen(mark)) == 0;
}

/* Puts the parser's words for the commonest slips into an author's. */
static const char *explain(const json_error_t *error)
{
    static const struct {
        const char *symptom, *cause;
    } SLIPS[] = {
        {"string or '}' expected near '}'", "a comma may not follow the last entry"},
        {"unexpected token near ']'", "a comma may not follow the last entry"},
        {"near '/'", "comments are not allowed"},
        {"'}' expected near '\"", "a comma is missing before this"},
        {"'[' or '{' expected near end of file", "the file is empty"},
        {"'[' or '{' expected", "the file must start with {"},
        {"JSON_ALLOW_NUL", "text may not hold \\u0000"},
        {"unable to decode byte", "this is not UTF-8; save the file as UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++)
        if (strstr(error->text, SLIPS[i].symptom))
            return SLIPS[i].cause;
    return error->text;
}

json_t *files_parse_json(const char *path, const Buffer *bytes, Faults *faults)
{
    static const char UTF8_MARK[] = "\xef\xbb\xbf";
    if (starts_with(bytes, "\xff\xfe") || starts_with(bytes, "\xfe\xff")) {
        faults_add(faults, FAULT_ERROR, path, "", "is saved as UTF-16; save it as UTF-8");
        return NULL;
    }
    size_t skipped = starts_with(bytes, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    json_error_t error;
    json_t *json = json_loadb((const char *)bytes->bytes + skipped, bytes->size - skipped,
                              JSON_REJECT_DUPLICATES, &error);
    if (!json) {
        char *place = mem_format("line %d, column %d", error.line, error.column);
        faults_add(faults, FAULT_ERROR, path, place, "bad JSON: %s", explain(&error));
        free(place);
    }
    return json;
}

const char *files_read_json_text(const Files *files, const char *path, size_t size_max_mib,
                                 Buffer *bytes)
{
    const char *failure = files_read(files, path, size_max_mib, bytes);
    size_t values = 0;
    for (size_t i = 0; i < bytes->size; i++)
        values += bytes->bytes[i] == ',' || bytes->bytes[i] == '[' || bytes->bytes[i] == '{';
    return failure ? failure : totals_spend(files->totals, TOTAL_JSON_VALUES, values);
}

json_t *files_read_json(const Files *files, const char *path, size_t size_max_mib, Faults *faults)
{
    Buffer bytes = {0};
    const char *failure = files_read_json_text(files, path, size_max_mib, &bytes);
    if (failure)
        faults_add(faults, FAULT_ERROR, path, "", "%s", failure);
    json_t *json = failure ? NULL : files_parse_json(path, &bytes, faults);
    buffer_free(&bytes);
    return json;
}
