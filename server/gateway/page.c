#include "gateway/page.h"

#include <limits.h>
#include <string.h>

static const char *const ENTITIES[UCHAR_MAX + 1] = {
    ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;",
};

static void append_escaped(Buffer *out, const char *text)
{
    for (; *text; text++) {
        const char *entity = ENTITIES[(unsigned char)*text];
        buffer_append(out, entity ? entity : text, entity ? strlen(entity) : 1);
    }
}

static const Blank *blank_at(const Buffer *page, size_t at, const Blank *blanks, size_t blank_count)
{
    for (size_t i = 0; i < blank_count; i++) {
        size_t length = strlen(blanks[i].mark);
        if (length <= page->size - at && memcmp(page->bytes + at, blanks[i].mark, length) == 0)
            return &blanks[i];
    }
    return NULL;
}

void page_fill(const Buffer *page, const Blank *blanks, size_t blank_count, Buffer *out)
{
    for (size_t at = 0; at < page->size;) {
        const Blank *blank = blank_at(page, at, blanks, blank_count);
        if (blank)
            append_escaped(out, blank->text);
        else
            buffer_append(out, page->bytes + at, 1);
        at += blank ? strlen(blank->mark) : 1;
    }
}
