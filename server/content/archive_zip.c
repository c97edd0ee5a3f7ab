/* archive_zip.c: an Archive to and from the bytes of a ZIP. */
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <zip.h>

#include "content/archive.h"
#include "content/files.h"

enum { UNIX_MODE_SHIFT = 16 };

static bool is_clutter(const char *path)
{
    const char *name = basename(path);
    return files_inside("__MACOSX", path) || strncmp(name, "._", 2) == 0 ||
           strcmp(name, ".DS_Store") == 0 || strcmp(name, "Thumbs.db") == 0;
}

static mode_t type_of(zip_t *zip, const zip_stat_t *entry)
{
    size_t length = strlen(entry->name);
    if (length && strchr("/\\", entry->name[length - 1]))
        return S_IFDIR;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, entry->index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX ? attributes >> UNIX_MODE_SHIFT & S_IFMT : S_IFREG;
}

/* It never unpacks more than a byte past the size that the entry claims. */
static char *unpack(zip_t *zip, const zip_stat_t *entry, Buffer *bytes)
{
    zip_file_t *file = zip_fopen_index(zip, entry->index, 0);
    if (!file)
        return mem_format("cannot be unpacked (%s)", zip_strerror(zip));
    bytes->size = 0;
    uint8_t *start = buffer_extend(bytes, entry->size + 1);
    /* The checksum is tested by the read that finds the end. */
    bool whole = zip_fread(file, start, entry->size) == (zip_int64_t)entry->size &&
                 zip_fread(file, start + entry->size, 1) == 0;
    bytes->size = entry->size;
    zip_fclose(file);
    return whole ? NULL : mem_copy_text("is damaged");
}

/* Returns NULL, or a cause that follows the entry's name. */
static char *add_file(Archive *archive, zip_t *zip, const zip_stat_t *entry, Buffer *bytes)
{
    if (type_of(zip, entry) == S_IFLNK)
        return mem_copy_text("is a link; zip what it names instead");
    if (entry->encryption_method != ZIP_EM_NONE)
        return mem_copy_text("needs a password; zip it without one");
    char *failure = unpack(zip, entry, bytes);
    if (failure)
        return failure;
    size_t count_before = archive_count(archive);
    if (!archive_put(archive, entry->name, bytes->bytes, bytes->size))
        return strlen(entry->name) > ARCHIVE_PATH_MAX
                   ? mem_format("has a path of over %d bytes", ARCHIVE_PATH_MAX)
                   : mem_copy_text("leads outside it");
    return archive_count(archive) > count_before ? NULL : mem_copy_text("comes twice");
}

static bool is_wanted(zip_t *zip, const zip_stat_t *entry)
{
    char *path = files_join("", entry->name);
    bool wanted = type_of(zip, entry) != S_IFDIR && !is_clutter(path);
    free(path);
    return wanted;
}

static char *read_entries(Archive *archive, zip_t *zip, size_t size_max)
{
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    if (count > ZIP_ENTRIES_MAX)
        return mem_format("has more than %d files and folders", ZIP_ENTRIES_MAX);

    /* All are measured first, so that too large a ZIP costs nothing. */
    ARRAY(zip_stat_t) entries = {0};
    char *failure = NULL;
    size_t room = size_max;
    for (zip_uint64_t i = 0; i < count && !failure; i++) {
        zip_stat_t entry;
        if (zip_stat_index(zip, i, 0, &entry) != 0) {
            failure = mem_format("is a damaged ZIP (%s)", zip_strerror(zip));
        } else if (!is_wanted(zip, &entry)) {
            continue;
        } else if (entry.size > room) {
            failure = mem_format("unpacks to more than the %zu MiB that there is room for",
                                 size_max >> 20);
        } else {
            room -= entry.size;
            array_push(&entries, entry);
        }
    }

    Buffer bytes = {0};
    for (size_t i = 0; i < entries.count && !failure; i++) {
        char *cause = add_file(archive, zip, &entries.items[i], &bytes);
        if (cause)
            failure = mem_format("has a file, \"%.200s\", that %s", entries.items[i].name, cause);
        free(cause);
    }
    buffer_free(&bytes);
    array_free(&entries);
    return failure;
}

char *archive_read_zip(Archive *archive, const void *bytes, size_t size, size_t size_max)
{
    if (!size) /* libzip would take it for a ZIP of nothing. */
        return mem_copy_text("is empty");
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = mem_or_abort(zip_source_buffer_create(bytes, size, 0, NULL));
    zip_t *zip = zip_open_from_source(source, ZIP_RDONLY, &error);
    char *failure = NULL;
    if (zip) {
        failure = read_entries(archive, zip, size_max);
        zip_discard(zip);
    } else {
        bool starts_well = size > 2 && memcmp(bytes, "PK", 2) == 0;
        failure =
            mem_copy_text(starts_well ? "is a ZIP that is damaged or cut short" : "is not a ZIP");
        zip_source_free(source);
    }
    zip_error_fini(&error);
    return failure;
}

/* In memory, nothing can fail but for the lack of it. */
static void require(bool succeeded)
{
    if (!succeeded)
        abort();
}

static void write_entry(zip_t *zip, const char *path, const Buffer *bytes)
{
    zip_source_t *source = mem_or_abort(zip_source_buffer(zip, bytes->bytes, bytes->size, 0));
    zip_int64_t added = zip_file_add(zip, path, source, ZIP_FL_ENC_GUESS);
    require(added >= 0);
    zip_uint64_t index = (zip_uint64_t)added;
    /* A ZIP's dates are local, and begin in 1980. */
    zip_file_set_mtime(zip, index, mktime(&(struct tm){.tm_year = 80, .tm_mday = 2}), 0);
    zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX,
                                     (zip_uint32_t)(S_IFREG | 0644) << UNIX_MODE_SHIFT);
}

void archive_write_zip(const Archive *archive, Buffer *zip)
{
    /* libzip writes nothing for no files. This is the end of a directory with no entries. */
    static const char EMPTY[22] = "PK\5\6";
    if (!archive_count(archive)) {
        buffer_append(zip, EMPTY, sizeof EMPTY);
        return;
    }
    zip_source_t *target = mem_or_abort(zip_source_buffer_create(NULL, 0, 0, NULL));
    zip_t *writer = mem_or_abort(zip_open_from_source(target, ZIP_TRUNCATE, NULL));
    zip_source_keep(target);
    for (size_t i = 0; i < archive_count(archive); i++) {
        const char *path = archive_path(archive, i);
        write_entry(writer, path, archive_find(archive, path));
    }
    zip_stat_t written;
    require(zip_close(writer) == 0 && zip_source_stat(target, &written) == 0 &&
            zip_source_open(target) == 0 &&
            zip_source_read(target, buffer_extend(zip, written.size), written.size) ==
                (zip_int64_t)written.size);
    zip_source_close(target);
    zip_source_free(target);
}
