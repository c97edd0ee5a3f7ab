#include "content/archive.h"

#include <string.h>

#include "content/files.h"

typedef struct {
    char *path;
    Buffer bytes;
} Member;

struct Archive {
    ARRAY(Member *) members;
    json_t *indexes; /* by path */
    size_t size;
};

Archive *archive_create(void)
{
    Archive *archive = mem_new(Archive);
    archive->indexes = json_object();
    return archive;
}

static void free_member(Member *member)
{
    buffer_free(&member->bytes);
    free(member->path);
    free(member);
}

void archive_destroy(Archive *archive)
{
    if (!archive)
        return;
    for (size_t i = 0; i < archive->members.count; i++)
        free_member(archive->members.items[i]);
    array_free(&archive->members);
    json_decref(archive->indexes);
    free(archive);
}

static Member *find_member(const Archive *archive, const char *path)
{
    const json_t *index = json_object_get(archive->indexes, path);
    return index ? archive->members.items[json_integer_value(index)] : NULL;
}

static void add_member(Archive *archive, Member *member)
{
    json_object_set_new_nocheck(archive->indexes, member->path,
                                json_integer((json_int_t)archive->members.count));
    array_push(&archive->members, member);
    archive->size += member->bytes.size;
}

bool archive_put(Archive *archive, const char *path, const void *bytes, size_t size)
{
    char *tidy = files_join("", path);
    if (*path == '\\' || !files_inside(".", tidy) || strcmp(tidy, ".") == 0 ||
        strlen(tidy) > ARCHIVE_PATH_MAX) {
        free(tidy);
        return false;
    }
    Buffer copy = {mem_alloc(size + 1, 1), size, size + 1};
    if (size)
        memcpy(copy.bytes, bytes, size);

    Member *member = find_member(archive, tidy);
    if (member) {
        archive->size += size - member->bytes.size;
        buffer_free(&member->bytes);
        member->bytes = copy;
        free(tidy);
    } else {
        add_member(archive, mem_copy(&(Member){tidy, copy}, sizeof(Member)));
    }
    return true;
}

bool archive_put_json(Archive *archive, const char *path, const json_t *json)
{
    char *text = mem_or_abort(json_dumps(json, JSON_INDENT(2) | JSON_ENCODE_ANY));
    size_t length = strlen(text);
    text[length] = '\n';
    bool put = archive_put(archive, path, text, length + 1);
    free(text);
    return put;
}

const Buffer *archive_find(const Archive *archive, const char *path)
{
    const Member *member = find_member(archive, path);
    return member ? &member->bytes : NULL;
}

size_t archive_count(const Archive *archive)
{
    return archive->members.count;
}

const char *archive_path(const Archive *archive, size_t index)
{
    return archive->members.items[index]->path;
}

size_t archive_size(const Archive *archive)
{
    return archive->size;
}

void archive_enter(Archive *archive, const char *folder)
{
    Archive whole = *archive;
    *archive = (Archive){.indexes = json_object()};
    for (size_t i = 0; i < whole.members.count; i++) {
        Member *member = whole.members.items[i];
        const char *rest = files_inside(folder, member->path);
        if (rest) {
            memmove(member->path, rest, strlen(rest) + 1);
            add_member(archive, member);
        } else {
            free_member(member);
        }
    }
    array_free(&whole.members);
    json_decref(whole.indexes);
}
