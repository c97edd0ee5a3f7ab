#include "cli/settings.h"

#include <stdio.h>

#include "cli/commands.h"
#include "cli/owner.h"
#include "cli/settings_sources.h"
#include "cli/share.h"

static void print_flag(const Setting *setting)
{
    const SettingKind *kind = setting->kind;
    char *flag = mem_format("--%s %s%s", setting->name, kind->placeholder ? kind->placeholder : "",
                            kind->separator ? "..." : "");
    printf("  %-25s %s", flag, setting->help);
    if (setting->fallback)
        printf(" [%s]", setting->fallback);
    putchar('\n');
    free(flag);
}

static void print_help(const char *usage, const Setting *options)
{
    printf("Usage: tilehold %s\n\n", usage);
    for (const Setting *option = options; option && option->name; option++)
        print_flag(option);
    if (options)
        puts("\nIt finds the state folder by the daemon's settings:\n");
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        print_flag(setting);
    puts("\nEach is also a variable, as TILEHOLD_PUBLIC_URL, and a line of the file, as\n"
         "\"public-url = URL\". A flag beats a variable, which beats the file.");
}

/* So that `sudo tilehold ledger` means the service's game, unless another is named. */
static void default_to_system_config(Settings *settings)
{
    char *path = settings->config || settings->state || settings->map ? NULL : share_config_path();
    if (path)
        settings->config = arena_copy_text(&settings->arena, path);
    free(path);
}

static void read_the_rest(Reading *reading)
{
    read_variables(reading);
    default_to_system_config(reading->settings);
    if (reading->settings->config)
        read_ini_file(reading, reading->settings->config);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (setting->fallback)
            reading_set(reading, setting, setting->fallback, FROM_FALLBACK, setting->name);
    const char *conflict = reading->failed ? NULL : settings_reconcile(reading->settings);
    if (conflict)
        reading_fail(reading, "%s", conflict);

    log_set_format(reading->settings->log_format);
    for (size_t i = 0; i < reading->unknown_variables.count; i++)
        log_warning("%s is not a setting", reading->unknown_variables.items[i]);
    array_free(&reading->unknown_variables);
}

static int run_if(bool (*fits)(NodeRole role), int argc, char **argv, const char *usage,
                  const Setting *options, int (*run)(const Settings *settings))
{
    Settings settings = {0};
    Reading reading = {&settings, options, .sources = mem_alloc(SETTING_COUNT, sizeof(Source))};
    read_flags(&reading, argc, argv);
    int status = EXIT_SUCCESS;
    if (reading.wants_help) {
        print_help(usage, options);
    } else {
        read_the_rest(&reading);
        if (!reading.failed && fits && !fits(settings.cluster.role))
            reading_fail(&reading,
                         "this node's role is %s, so it has no database: run this command on home",
                         NODE_ROLE_NAMES[settings.cluster.role]);
        status = reading.failed ? EXIT_USAGE : owner_run(&settings, run);
    }

    free(reading.sources);
    array_free(&settings.packs);
    array_free(&settings.trusted_proxies);
    array_free(&settings.cluster.urls);
    array_free(&settings.operands);
    arena_free(&settings.arena);
    return status;
}

int settings_run(int argc, char **argv, const char *usage, const Setting *options,
                 int (*run)(const Settings *settings))
{
    return run_if(role_has_database, argc, argv, usage, options, run);
}

int settings_run_anywhere(int argc, char **argv, const char *usage, const Setting *options,
                          int (*run)(const Settings *settings))
{
    return run_if(NULL, argc, argv, usage, options, run);
}
