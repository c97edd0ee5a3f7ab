/* tilehold map import: copies a Tiled map into a pack, as a zone. */
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/disk.h"
#include "cli/commands.h"
#include "cli/share.h"
#include "content/documents/beneath.h"
#include "content/documents/rehome.h"
#include "content/porting/import.h"
#include "content/porting/zones_file.h"

static const char USAGE[] =
    "Usage: tilehold map import FILE PACK_DIR [--name NAME] [--replace]\n\n"
    "Copies the Tiled map to PACK_DIR/maps/NAME.tmj, with its tilesets and images, and adds the\n"
    "zone to zones.json. It adds a spawn if there is none, and disables objects that would fail\n"
    "`tilehold check`.\n\n"
    "  --name NAME   The zone's key in the pack; by default, made from the file's name\n"
    "  --replace     Write over the map of a zone that was imported before\n";

typedef struct {
    const char *file, *folder, *name;
    bool replaces;
} Options;

typedef struct {
    Options options;
    Word name;
    char *root, *map, *zones_path; /* `map` starts from the pack's folder */
    Buffer zones;                  /* the file's text */
    ContentSources sources;
    Faults faults;
} Job;

/* Returns false. */
__attribute__((format(printf, 3, 4))) static bool fail(Job *job, const char *file,
                                                       const char *format, ...)
{
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    faults_add(&job->faults, FAULT_ERROR, file, "", "%s", cause);
    return false;
}

/* `Old Mill-2.tmx` gives `old_mill_2`. */
static Word name_of_file(const char *file)
{
    Word name = {""};
    const char *start = basename(file), *dot = strrchr(start, '.');
    size_t length = 0;
    for (const char *at = start; *at && at != dot && length < NAME_LENGTH_MAX; at++)
        if (isalnum((unsigned char)*at))
            name.text[length++] = (char)tolower((unsigned char)*at);
        else if (length && name.text[length - 1] != '_')
            name.text[length++] = '_';
    if (length && name.text[length - 1] == '_')
        name.text[length - 1] = '\0';
    return name;
}

static bool read_zones(Job *job)
{
    const char *failure = files_read(&(Files){0}, job->zones_path, PACK_FILE_MAX_MIB, &job->zones);
    if (failure)
        return failure == FILE_MISSING || fail(job, job->zones_path, "%s", failure);
    json_t *zones = files_parse_json(job->zones_path, &job->zones, &job->faults);
    if (json_is_array(zones))
        fail(job, job->zones_path, "must be an object, in { }, not a list");
    json_decref(zones);
    return !job->faults.error_count;
}

static bool check_room(Job *job, Beneath *packs, const char *pack, const char *key)
{
    char *map = files_join(job->root, job->map), *ours = files_join(pack, job->map);
    char *theirs = beneath_map_path(packs, key);
    bool is_ours = theirs && strcmp(theirs, ours) == 0;
    if (beneath_writer(packs, KIND_ZONE, key) && !(is_ours && job->options.replaces))
        fail(job, job->zones_path, "already has the zone \"%s\"; choose another --name%s",
             job->name.text, is_ours ? ", or --replace its map" : "");
    else if (!is_ours && disk_file_bytes(map) >= 0)
        fail(job, map, "already exists; choose another --name");
    free(theirs);
    free(ours);
    free(map);
    return !job->faults.error_count;
}

/* The name of the last pack; or "" after failing, as it does if there is no room in it. */
static Word choose_pack(Job *job)
{
    Word name = {""};
    char *path = files_join(job->root, "pack.json");
    json_t *manifest = files_read_json(&(Files){0}, path, PACK_FILE_MAX_MIB, &job->faults);
    Word stated = word_of_json(json_object_get(manifest, "name"));
    if (manifest && !word_is_name(stated.text))
        fail(job, path, "must have a \"name\" of " NAME_RULE);
    Beneath *packs = beneath_open(&job->sources, NULL);
    if (!job->faults.error_count && read_zones(job) &&
        check_room(job, packs, stated.text, rehome_key(stated.text, job->name.text).text))
        name = stated;
    beneath_close(packs);
    json_decref(manifest);
    free(path);
    return name;
}

static bool replace_file(Job *job, const char *path, const void *bytes, size_t size)
{
    return disk_replace_file(path, bytes, size) ||
           fail(job, path, "cannot be written: %s", strerror(errno));
}

static bool write_map(Job *job, const ZoneImport *import, const char *path)
{
    char *text = mem_or_abort(json_dumps(import->bundle.map, JSON_INDENT(2)));
    bool is_written = replace_file(job, path, text, strlen(text));
    free(text);
    return is_written;
}

/* zones.json comes last, so that the pack is whole at every step. */
static bool write_all(Job *job, ZoneImport *import, const char *map_file)
{
    bool is_new = disk_file_bytes(map_file) < 0;
    if (is_new)
        archive_put_json(import->bundle.files, job->map, import->bundle.map);
    char *failure = archive_write_folder(import->bundle.files, job->root);
    bool is_written = !failure || fail(job, job->root, "%s", failure);
    free(failure);
    if (!is_written || (!is_new && !write_map(job, import, map_file)))
        return false;
    if (!import->zone)
        return true;
    json_object_set_new(import->zone, "map", json_string(job->map));
    zones_file_add(&job->zones, job->name.text, import->zone);
    return replace_file(job, job->zones_path, job->zones.bytes, job->zones.size);
}

static bool check_and_repair(Job *job, ZoneImport *import, const char *map_file)
{
    Faults found = {0};
    do {
        faults_free(&found);
        json_decref(content_check(&job->sources, &found));
    } while (zone_import_repair(import, &found, map_file) && write_map(job, import, map_file));

    if (found.error_count)
        faults_add(&job->faults, FAULT_WARNING, job->root, "",
                   "has errors (%zu), which `tilehold check` lists", found.error_count);
    faults_free(&found);
    return !job->faults.error_count;
}

static bool run(Job *job)
{
    if (!word_is_name(job->name.text))
        return fail(job, job->options.file,
                    "a zone's name must be " NAME_RULE "; choose one with --name");
    Word pack = choose_pack(job), key = rehome_key(pack.text, job->name.text);
    if (!*pack.text)
        return false;

    char *here = get_current_dir_name(), *source = files_join(here ? here : "", job->options.file);
    char *map_file = files_join(job->root, job->map);
    ZoneImport import = {&(Files){0}, source,   &job->sources,
                         pack.text,   key.text, .faults = &job->faults};
    bool is_done = zone_import_prepare(&import, NULL) && write_all(job, &import, map_file) &&
                   check_and_repair(job, &import, map_file);
    faults_print(&job->faults);
    faults_free(&job->faults);
    if (is_done)
        printf("%s the zone %s, with its map in %s\n", import.zone ? "Added" : "Replaced", key.text,
               map_file);
    zone_import_free(&import);
    free(map_file);
    free(source);
    free(here);
    return is_done;
}

static bool read_options(int argc, char **argv, Options *options)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--replace") == 0)
            options->replaces = true;
        else if (strcmp(argv[i], "--name") == 0 && i + 1 < argc)
            options->name = argv[++i];
        else if (strncmp(argv[i], "--name=", strlen("--name=")) == 0)
            options->name = argv[i] + strlen("--name=");
        else if (argv[i][0] == '-' || options->folder)
            return false;
        else
            *(options->file ? &options->folder : &options->file) = argv[i];
    }
    return options->folder;
}

int map_import_command(int argc, char **argv)
{
    Job job = {0};
    bool wants_help = strcmp(argv[argc - 1], "--help") == 0;
    if (wants_help || !read_options(argc, argv, &job.options)) {
        fputs(USAGE, wants_help ? stdout : stderr);
        return wants_help ? EXIT_SUCCESS : EXIT_USAGE;
    }
    job.name = job.options.name ? word_folded(job.options.name) : name_of_file(job.options.file);
    job.root = files_join("", job.options.folder);
    job.map = mem_format("maps/%s.tmj", job.name.text);
    job.zones_path = files_join(job.root, "zones.json");
    char *shipped = share_path("pack");
    const char *folders[] = {shipped, job.root};
    size_t skipped = content_is_whole_world(folders + 1, 1);
    job.sources = (ContentSources){folders + skipped, .pack_count = COUNT_OF(folders) - skipped};

    bool is_done = run(&job);
    faults_print(&job.faults);
    faults_free(&job.faults);
    buffer_free(&job.zones);
    free(shipped);
    free(job.zones_path);
    free(job.map);
    free(job.root);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
