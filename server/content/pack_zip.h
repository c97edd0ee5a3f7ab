/* pack_zip.h: reads a pack that is a ZIP. Private to content/. */
#pragma once

#include "content/archive.h"

/* Whether that path is a file, where a pack's folder might have been. */
bool pack_is_zip(const char *path);
/* Fills an empty archive with the folder that holds pack.json, wherever in the ZIP that is. Other
 * ZIPs have unpacked to `size_before` bytes. Returns NULL, or a cause that follows the ZIP's name,
 * which the caller frees. */
char *pack_zip_read(const char *path, size_t size_before, Archive *archive);
