#include <ini.h>
#include <string.h>

#include "cli/settings_sources.h"
#include "content/files.h"

/* Text pasted from a web page has these, and they look like any other space. */
#define NO_BREAK_SPACE "\u00a0"

enum { FILE_MAX_MIB = 1, LINE_BYTES_MAX = 4096 };

typedef struct {
    Reading *reading;
    const char *path;
    const char *unread;
    int line;
} IniFile;

/* Feeds inih, which does not tell its handler the line, and would split a long one. */
static char *next_line(char *line, int size, void *context)
{
    IniFile *file = context;
    if (!*file->unread)
        return NULL;
    file->line++;
    size_t length = strcspn(file->unread, "\r\n");
    if (length >= (size_t)size) {
        reading_fail(file->reading, "%s:%d: the line is over %d bytes", file->path, file->line,
                     LINE_BYTES_MAX);
        return NULL;
    }
    memcpy(line, file->unread, length);
    line[length] = '\0';
    file->unread += length;
    file->unread += *file->unread == '\r';
    file->unread += *file->unread == '\n';
    return line;
}

/* Under [smtp], `url` is smtp-url. Otherwise sections are only headings. */
static const Setting *find_setting(const char *section, const char *name)
{
    char *qualified = mem_format("%s-%s", section, name);
    const Setting *setting = setting_named(qualified, strlen(qualified));
    free(qualified);
    return setting ? setting : setting_named(name, strlen(name));
}

static char *unquoted(const char *value)
{
    size_t length = strlen(value);
    bool quoted = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
    return quoted ? mem_format("%.*s", (int)length - 2, value + 1) : mem_copy_text(value);
}

static int read_entry(void *context, const char *section, const char *name, const char *value)
{
    IniFile *file = context;
    const Setting *setting = find_setting(section, name);
    char *place = mem_format("%s:%d: %s", file->path, file->line, name), *text = unquoted(value);
    char *path = setting && setting->kind->is_path ? files_beside(file->path, text) : NULL;
    if (strstr(name, NO_BREAK_SPACE) || strstr(value, NO_BREAK_SPACE))
        reading_fail(file->reading, "%s has a no-break space; type a plain one", place);
    else if (!setting || setting->offset == offsetof(Settings, config))
        reading_fail(file->reading, "%s is not a setting that a file can have", place);
    else if (*text)
        reading_set(file->reading, setting, path ? path : text, FROM_FILE, place);
    free(path);
    free(text);
    free(place);
    return true;
}

void read_ini_file(Reading *reading, const char *path)
{
    Buffer bytes = {0};
    const char *failure = files_read(&(Files){0}, path, FILE_MAX_MIB, &bytes);
    if (!failure && memchr(bytes.bytes, '\0', bytes.size))
        failure = "is not UTF-8 text; if it is UTF-16, save it again as UTF-8";
    if (failure) {
        reading_fail(reading, "%s %s", path, failure);
    } else {
        static char comment_marks[] = ";#";
        ini_inline_comment_prefixes = comment_marks;
        ini_allow_multiline = false; /* An indented line is a setting like any other. */
        ini_max_line = LINE_BYTES_MAX + 1;
        IniFile file = {reading, path, (const char *)bytes.bytes, 0};
        int bad_line = ini_parse_stream(next_line, &file, read_entry, &file);
        if (bad_line)
            reading_fail(reading, "%s:%d: expected NAME = VALUE", path, bad_line);
    }
    buffer_free(&bytes);
}
