/* tilehold doctor: checks an installation, beside a running daemon or without one. */
#include "cli/doctor.h"

#include <stdarg.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/settings_table.h"
#include "cli/state.h"

#define USAGE "doctor [OPTION...]"
#define COLUMNS "%-8s %-12s "

static bool is_in_cluster(NodeRole role)
{
    return role != NODE_ALL;
}

static const struct {
    const char *subject;
    void (*run)(Doctor *doctor);
    bool (*fits)(NodeRole role); /* NULL for every role */
} CHECKS[] = {
    {"settings", doctor_check_settings, NULL},
    {"packs", doctor_check_packs, NULL},
    {"permissions", doctor_check_permissions, role_has_database},
    {"descriptors", doctor_check_descriptors, role_has_sockets},
    {"disk", doctor_check_disk, role_has_database},
    {"database", doctor_check_database, role_has_database},
    {"backups", doctor_check_backups, role_has_database},
    {"mail", doctor_check_mail, role_has_database},
    {"cluster", doctor_check_cluster, is_in_cluster},
};

__attribute__((format(printf, 3, 0))) static void print_row(const char *first, const char *second,
                                                            const char *format, va_list arguments)
{
    printf(COLUMNS, first, second);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
}

void doctor_find(Doctor *doctor, Finding finding, const char *format, ...)
{
    static const char *const WORDS[] = {"ok", "warning", "FAULT"};
    doctor->counts[finding]++;
    va_list arguments;
    va_start(arguments, format);
    print_row(WORDS[finding], doctor->subject, format, arguments);
    va_end(arguments);
}

void doctor_advise(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_row("", "  to mend:", format, arguments);
    va_end(arguments);
}

static int run(const Settings *settings)
{
    if (settings->operands.count) {
        fputs("Usage: tilehold " USAGE "; --help lists them\n", stderr);
        return EXIT_USAGE;
    }
    Doctor doctor = {settings, .daemon_started_ms = state_claimed_ms(settings->state)};
    for (size_t i = 0; i < COUNT_OF(CHECKS); i++) {
        doctor.subject = CHECKS[i].subject;
        if (!CHECKS[i].fits || CHECKS[i].fits(settings->cluster.role))
            CHECKS[i].run(&doctor);
    }
    int faults = doctor.counts[FINDING_FAULT], warnings = doctor.counts[FINDING_WARNING];
    printf("%d fault%s, %d warning%s\n", faults, faults == 1 ? "" : "s", warnings,
           warnings == 1 ? "" : "s");
    return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}

int doctor_command(int argc, char **argv)
{
    return settings_run_anywhere(argc, argv, USAGE, DOCTOR_OPTIONS, run);
}
