/* base64.h: decodes base64 as it comes, in parts of any length. The libraries at hand take several
 * times as long, and a map may hold 100 MB of it. */
#pragma once

#include "content/tiled/window.h"

typedef struct {
    uint8_t values[UINT8_MAX + 1]; /* of each character */
    uint32_t bits;                 /* of the group so far */
    unsigned digits;               /* in that */
    unsigned padding;              /* Once there is any, only more may follow. */
} Base64;

void base64_init(Base64 *decoder);
/* Appends to `out`. Passes over spaces, and the backslash of JSON's `\/`. False if it is not
 * base64.
 */
bool base64_decode(Base64 *decoder, Span text, Buffer *out);
/* Whether the text so far may end here. */
bool base64_is_whole(const Base64 *decoder);
/* Makes it ready for another text. */
void base64_restart(Base64 *decoder);
