/* revival.h: readies the copy of a backup to be the live database. */
#pragma once

#include <stdbool.h>

/* Voids every session and link in it, since any may have been used up or revoked after the backup.
 * No zone keeps its right to save. Its format stays. False, with the cause logged, on failure. */
bool revival_prepare(const char *path);
