#include "content/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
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

static bool is_inside(const char *root, const char *path)
{
    if (strcmp(root, ".") == 0)
        return *path != '/' && !climbs(path);
    size_t length = strlen(root);
    return strncmp(path, root, length) == 0 && path[length] == '/' && !climbs(path + length + 1);
}

/* A path that cannot be followed leads nowhere, and opening it will say why. */
static bool leads_outside(const char *root, const char *path)
{
    char *real_root = realpath(root, NULL), *real_path = realpath(path, NULL);
    bool outside = real_root && real_path && !is_inside(real_root, real_path);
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

static const char *measure(File *file, size_t size_max_mib)
{
    struct stat status;
    if (fstat(file->descriptor, &status) != 0)
        return system_cause();
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? "is a folder, not a file" : "is not an ordinary file";
    file->size = (size_t)status.st_size;
    if (file->size <= size_max_mib << 20)
        return NULL;
    snprintf(cause, sizeof cause, "is larger than %zu MiB", size_max_mib);
    return cause;
}

const char *files_open(const Files *files, const char *path, size_t size_max_mib, File *file)
{
    *file = (File){.descriptor = -1};
    if (files->root && !is_inside(files->root, path))
        return "is outside the pack's folder";
    if (files->root && leads_outside(files->root, path))
        return "is a link out of the pack's folder; copy what it names into the pack";
    /* Without O_NONBLOCK, opening a named pipe would wait for ever. Without O_NOCTTY, a terminal
     * would become the daemon's own, and could hang it up. */
    File opened = {.descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY)};
    if (opened.descriptor < 0)
        return system_cause();
    const char *failure = measure(&opened, size_max_mib);
    if (!failure)
        failure = totals_spend(files->totals, TOTAL_FILE_BYTES, opened.size);
    if (failure)
        close(opened.descriptor);
    else
        *file = opened;
    return failure;
}

const char *files_read_part(const File *file, size_t offset, size_t size, Buffer *bytes)
{
    size_t left = offset < file->size ? file->size - offset : 0;
    size = size < left ? size : left;
    bytes->size = 0;
    uint8_t *start = buffer_extend(bytes, size + 1);
    size_t done = 0;
    ssize_t count = 0;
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
    close(file.descriptor);
    return failure;
}

json_t *files_list(const char *folder)
{
    json_t *names = json_object();
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        json_object_set_new_nocheck(names, entries[i]->d_name, json_null());
        free(entries[i]);
    }
    free((void *)entries);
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
