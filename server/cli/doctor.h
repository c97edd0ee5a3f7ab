/* doctor.h: the checks of `tilehold doctor`. Each prints at least one finding, and changes nothing.
 */
#pragma once

#include "cli/settings.h"

typedef enum { FINDING_OK, FINDING_WARNING, FINDING_FAULT, FINDING_COUNT } Finding;

typedef struct {
    const Settings *settings;
    int64_t daemon_started_ms; /* since 1970; 0 if none is running */
    const char *subject;       /* of the check that is under way */
    int counts[FINDING_COUNT];
} Doctor;

void doctor_find(Doctor *doctor, Finding finding, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Follows each warning and fault. */
void doctor_advise(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* doctor_setup.c */
void doctor_check_settings(Doctor *doctor);
void doctor_check_packs(Doctor *doctor);
void doctor_check_descriptors(Doctor *doctor);
void doctor_check_mail(Doctor *doctor);
/* Warns if every user can read that file, which may be NULL. `why` says what is secret in it. */
void doctor_check_secret(Doctor *doctor, const char *path, const char *why);

/* doctor_cluster.c */
void doctor_check_cluster(Doctor *doctor);

/* doctor_state.c */
void doctor_check_permissions(Doctor *doctor);
void doctor_check_disk(Doctor *doctor);
void doctor_check_database(Doctor *doctor);
void doctor_check_backups(Doctor *doctor);
