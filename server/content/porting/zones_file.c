#include "content/porting/zones_file.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"

void zones_file_add(Buffer *text, const char *name, const json_t *zone)
{
    if (!text->size)
        buffer_append(text, "{}\n", strlen("{}\n"));
    const char *start = (const char *)text->bytes;
    const char *brace = memrchr(start, '}', text->size), *last = brace - 1;
    while (isspace((unsigned char)*last))
        last--;
    const char *line_end = memchr(start, '\r', text->size) ? "\r\n" : "\n";

    char *definition = json_dumps(zone, 0);
    char *whole = mem_format("%.*s%s%s  \"%s\": %s%s%.*s", (int)(last + 1 - start), start,
                             *last == '{' ? "" : ",", line_end, name, definition, line_end,
                             (int)(start + text->size - brace), brace);
    text->size = 0;
    buffer_append(text, whole, strlen(whole));
    free(whole);
    free(definition);
}
