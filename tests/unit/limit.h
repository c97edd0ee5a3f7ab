/* limit.h: the figures of docs/limits.md. Tests take theirs from here, which keeps that page true.
 */
#pragma once

#include <stdint.h>

/* A figure of the row with that first cell, counting from 0, in bytes or milliseconds. */
int64_t limit(const char *name, int index);
