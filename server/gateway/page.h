/* page.h: fills in the blanks of an HTML page, for those who read it without running its script,
 * such as whatever makes a link's preview. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *mark; /* as it stands in the page */
    const char *text;
} Blank;

/* Appends the page to `out`. Each text is escaped, so that it stays text in an element or in a
 * quoted attribute, and is not itself searched for marks. */
void page_fill(const Buffer *page, const Blank *blanks, size_t blank_count, Buffer *out);
