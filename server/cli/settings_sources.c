#include "cli/settings_sources.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define VARIABLE_PREFIX "TILEHOLD_"

void reading_fail(Reading *reading, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("tilehold: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    reading->failed = true;
}

static bool is_named(const Setting *setting, const char *name, size_t length)
{
    size_t same = 0;
    while (same < length &&
           setting->name[same] == (name[same] == '_' ? '-' : tolower((unsigned char)name[same])))
        same++;
    return same == length && !setting->name[same];
}

const Setting *setting_named(const char *name, size_t length)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (is_named(setting, name, length))
            return setting;
    return NULL;
}

static const Setting *option_named(const Reading *reading, const char *name, size_t length)
{
    for (const Setting *option = reading->options; option && option->name; option++)
        if (is_named(option, name, length))
            return option;
    return NULL;
}

static void store_value(Reading *reading, const Setting *setting, const char *text,
                        const char *place)
{
    const SettingKind *kind = setting->kind;
    Settings *settings = reading->settings;
    const char *expected = kind->parse(text, (char *)settings + setting->offset, &settings->arena);
    if (expected && kind->is_secret)
        reading_fail(reading, "%s should be %s", place, expected);
    else if (expected)
        reading_fail(reading, "%s is \"%s\", but should be %s", place, text, expected);
}

void reading_set(Reading *reading, const Setting *setting, const char *text, Source source,
                 const char *place)
{
    Source *owner = &reading->sources[setting - SETTINGS];
    if (*owner && *owner != source)
        return;
    /* A later flag may override a script's, but in a file the second is more likely a slip. */
    if (*owner == FROM_FILE && !setting->kind->separator) {
        reading_fail(reading, "%s is set twice", place);
        return;
    }
    *owner = source;
    store_value(reading, setting, text, place);
}

/* Returns how many arguments it took. */
static int read_flag(Reading *reading, const char *flag, const char *next)
{
    int length = (int)strcspn(flag, "=");
    size_t name_length = flag[1] == '-' ? (size_t)length - 2 : 0;
    const char *name = flag + length - name_length;
    const Setting *option = option_named(reading, name, name_length);
    const Setting *setting = option ? option : setting_named(name, name_length);
    if (!setting) {
        reading_fail(reading, "there is no option %.*s; --help lists them", length, flag);
        return 1;
    }
    bool takes_next = !flag[length] && setting->kind->placeholder;
    const char *value = flag[length] ? flag + length + 1 : takes_next ? next : "yes";
    char *place = mem_format("--%s", setting->name);
    if (!value || !*value || (takes_next && strncmp(value, "--", 2) == 0))
        reading_fail(reading, "%s needs a value", place);
    else if (option)
        store_value(reading, option, value, place);
    else
        reading_set(reading, setting, value, FROM_FLAG, place);
    free(place);
    return 1 + takes_next;
}

void read_flags(Reading *reading, int argc, char **argv)
{
    for (const Setting *option = reading->options; option && option->name; option++)
        if (option->fallback)
            store_value(reading, option, option->fallback, option->name);
    for (int i = 1; i < argc && !reading->failed && !reading->wants_help;) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            reading->wants_help = true;
        else if (argv[i][0] == '-')
            i += read_flag(reading, argv[i], argv[i + 1]);
        else
            array_push(&reading->settings->operands, argv[i++]);
    }
}

/* An empty variable counts as unset. An unknown one only earns a warning, as container platforms
 * make up some of their own. */
static void read_variable(Reading *reading, const char *entry)
{
    char *value = mem_copy_text(entry), *name = strsep(&value, "="), *rest = NULL;
    const char *suffix = name + strlen(VARIABLE_PREFIX);
    const Setting *setting = setting_named(suffix, strlen(suffix));
    if (!setting) {
        array_push(&reading->unknown_variables, arena_copy_text(&reading->settings->arena, name));
    } else if (value) {
        const char separators[] = {setting->kind->separator, '\0'};
        for (char *item = strtok_r(value, separators, &rest); item;
             item = strtok_r(NULL, separators, &rest))
            reading_set(reading, setting, item, FROM_VARIABLE, name);
    }
    free(name);
}

void read_variables(Reading *reading)
{
    for (char **entry = environ; *entry; entry++)
        if (strncmp(*entry, VARIABLE_PREFIX, strlen(VARIABLE_PREFIX)) == 0)
            read_variable(reading, *entry);
}
