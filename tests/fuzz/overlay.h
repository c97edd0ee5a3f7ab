/* overlay.h: lays an input's files over tests/fixtures, in memory. Each file is a line of `@@ `
 * and its path from there, and then its bytes. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The bytes last until overlay_end, which fails if a file is still open. */
void overlay_begin(const uint8_t *bytes, size_t size);
void overlay_end(void);
