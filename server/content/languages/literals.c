#include "content/languages/literals.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/utf8.h>

#include "base/buffer.h"
#include "base/memory.h"

/* Each of these takes the start of something, and returns its end. The text ends with a zero. */

/* [[text]] or [==[text]==]. NULL if it is no such thing. */
static const char *read_bracketed(const char *at, Buffer *text)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[')
        return NULL;
    at += level + 2;
    at += *at == '\r';
    at += *at == '\n';
    for (; *at; at++) {
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']')
            return at + level + 2;
        buffer_append(text, at, 1);
    }
    return at;
}

static const char *read_byte(const char *at, size_t digits_max, int base, Buffer *text)
{
    char digits[4] = "", *end = NULL;
    memcpy(digits, at, strnlen(at, digits_max));
    buffer_append(text, &(uint8_t){(uint8_t)strtoul(digits, &end, base)}, 1);
    return at + (end - digits);
}

static const char *read_code_point(const char *at, Buffer *text)
{
    char *end = NULL;
    uint32_t point = (uint32_t)strtoul(at, &end, 16);
    uint8_t bytes[U8_MAX_LENGTH];
    size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, point);
    buffer_append(text, bytes, length);
    return end + (*end == '}');
}

/* From just after the backslash. */
static const char *read_escape(const char *at, Buffer *text)
{
    static const char LETTERS[] = "abfnrtv", MEANINGS[] = "\a\b\f\n\r\t\v";
    if (!*at)
        return at;
    if (*at == 'z')
        return at + 1 + strspn(at + 1, " \f\n\r\t\v");
    if (*at == 'x')
        return read_byte(at + 1, 2, 16, text);
    if (*at == 'u' && at[1] == '{')
        return read_code_point(at + 2, text);
    if (isdigit((unsigned char)*at))
        return read_byte(at, 3, 10, text);
    const char *letter = strchr(LETTERS, *at);
    buffer_append(text, letter ? &MEANINGS[letter - LETTERS] : at, 1);
    return at + 1;
}

static const char *read_quoted(const char *at, Buffer *text)
{
    const char quote = *at++;
    while (*at && *at != quote) {
        if (*at == '\\')
            at = read_escape(at + 1, text);
        else
            buffer_append(text, at++, 1);
    }
    return at + (*at == quote);
}

json_t *literals_of_script(const char *source, size_t size)
{
    char *copy = mem_format("%.*s", (int)size, source);
    json_t *literals = json_array();
    Buffer text = {0};
    for (const char *at = copy, *end = NULL; *at; at = end ? end : at + 1) {
        text.size = 0;
        if (at[0] == '-' && at[1] == '-') {
            end = read_bracketed(at + 2, &text);
            end = end ? end : at + strcspn(at, "\r\n");
            continue;
        }
        end = *at == '"' || *at == '\'' ? read_quoted(at, &text) : read_bracketed(at, &text);
        if (text.size && !memchr(text.bytes, 0, text.size))
            json_array_append_new(literals, json_stringn((const char *)text.bytes, text.size));
    }
    buffer_free(&text);
    free(copy);
    return literals;
}
