/* base64.h: bytes as text, for JSON. */
#pragma once

#include "base/buffer.h"

/* The standard alphabet, with padding. The caller frees it. */
char *base64_encode(const Buffer *bytes);
