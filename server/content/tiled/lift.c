#include "content/tiled/lift.h"

#include <stdio.h>
#include <string.h>

/* Longer than any tag or key that Tiled writes before tile data. */
enum { LOOK_BACK = 256 };
/* Twice the largest layer at a line for each tile. A stand-in loses any more, which take memory. */
enum { LINES_KEPT_MAX = 2 * GRID_SIDE_MAX * GRID_SIDE_MAX };

typedef struct {
    size_t start, end, lines;
    char stop; /* the character at `end` */
} Run;

typedef struct {
    char opener; /* that tile data may follow */
    /* `rest` ends with an opener, and `offset` is just past that. Returns where to read on from. */
    size_t (*lift)(Window *window, size_t offset, Buffer *rest);
} Syntax;

static char character_at(Window *window, size_t offset)
{
    return *window_at(window, offset).start;
}

size_t span_count_lines(Span text)
{
    size_t count = 0;
    const char *end = text.start + text.size;
    for (const char *at = text.start; (at = memchr(at, '\n', (size_t)(end - at))); at++)
        count++;
    return count;
}

/* An empty run, at whatever follows any spaces. It has their lines. */
static Run start_run(Window *window, size_t offset)
{
    Run run = {.end = offset};
    for (; is_space(run.stop = character_at(window, run.end)); run.end++)
        run.lines += run.stop == '\n';
    run.start = run.end;
    return run;
}

static void extend(Window *window, Run *run, const char *stops)
{
    Span text;
    size_t length = 0;
    do {
        text = window_at(window, run->end);
        length = strcspn(text.start, stops);
        run->lines += span_count_lines((Span){text.start, length});
        run->end += length;
    } while (length && length == text.size);
    run->stop = text.start[length];
}

void lift_append_stand_in(Buffer *rest, const char *before, json_int_t number, const char *after,
                          size_t lines)
{
    char text[64];
    int length = snprintf(text, sizeof text, "%s%" JSON_INTEGER_FORMAT "%s", before, number, after);
    buffer_append(rest, text, (size_t)length);
    lines = lines < LINES_KEPT_MAX ? lines : LINES_KEPT_MAX;
    memset(buffer_extend(rest, lines), '\n', lines);
}

static void append_note(Buffer *rest, const char *before, const Run *run, const char *after)
{
    json_int_t note = (json_int_t)((uint64_t)run->start << 32 | (run->end - run->start));
    lift_append_stand_in(rest, before, note, after, run->lines);
}

/* What comes just before the opener. */
static Span look_back(const Buffer *rest)
{
    size_t size = rest->size - 1 < LOOK_BACK ? rest->size - 1 : LOOK_BACK;
    return (Span){(const char *)rest->bytes + rest->size - 1 - size, size};
}

/* Takes `ending`, and any spaces after it, off the text. */
static bool take_ending(Span *text, const char *ending)
{
    while (text->size && is_space(text->start[text->size - 1]))
        text->size--;
    size_t length = strlen(ending);
    if (text->size < length || memcmp(text->start + text->size - length, ending, length) != 0)
        return false;
    text->size -= length;
    return true;
}

/* The value of a key "data", if it is a flat array or a string that needs no unescaping.
 * Base64's decoder passes over the backslash of `\/`. */
static size_t lift_json_value(Window *window, size_t offset, Buffer *rest)
{
    Span before = look_back(rest);
    if (!take_ending(&before, "\"data\"") || take_ending(&before, "\\"))
        return offset;
    Run run = start_run(window, offset);
    if (run.stop != '[' && run.stop != '"')
        return offset;
    char closer = run.stop == '[' ? ']' : '"';
    for (run.start = ++run.end;; run.end += 2) {
        extend(window, &run, "[]{\"\\");
        if (run.stop != '\\' || character_at(window, run.end + 1) != '/')
            break;
    }
    if (run.stop != closer)
        return offset;
    append_note(rest, "", &run, " ");
    return run.end + 1;
}

/* `rest` ends with the start tag of that element. */
static bool opens(const Buffer *rest, const char *name)
{
    Span before = look_back(rest);
    const char *tag = memrchr(before.start, '<', before.size);
    const char *end = before.start + before.size;
    size_t length = strlen(name);
    return tag && (size_t)(end - tag) > length && memcmp(tag + 1, name, length) == 0 &&
           strchr(" >", tag[1 + length]) && end[-1] != '/' &&
           !memchr(tag, '>', (size_t)(end - tag));
}

/* All that is in a `data` or a `chunk`, if that is text without references. */
static size_t lift_xml_text(Window *window, size_t offset, Buffer *rest)
{
    if (!opens(rest, "data") && !opens(rest, "chunk"))
        return offset;
    Run run = start_run(window, offset);
    extend(window, &run, "<&");
    if (run.end == run.start || run.stop != '<' || character_at(window, run.end + 1) != '/')
        return offset;
    append_note(rest, "<?" LIFTED_TILES " ", &run, "?>");
    return run.end;
}

/* Appends the text up to the next opener, with any note, and returns where to read on from. */
static size_t lift_next(Window *window, const Syntax *syntax, size_t offset, Buffer *rest)
{
    Span text = window_at(window, offset);
    const char *opener = memchr(text.start, syntax->opener, text.size);
    size_t length = opener ? (size_t)(opener + 1 - text.start) : text.size;
    buffer_append(rest, text.start, length);
    return opener ? syntax->lift(window, offset + length, rest) : offset + length;
}

void lift_from_json(Window *window, Buffer *rest)
{
    for (size_t offset = 0; offset < window->file.size && !window->reader->place_failed;) {
        size_t size_before = rest->size;
        offset = lift_next(window, &(Syntax){':', lift_json_value}, offset, rest);
        reader_spend(window->reader, BUDGET_TEXT_BYTES, rest->size - size_before);
    }
    *buffer_extend(rest, 1) = 0;
    rest->size--;
}

static void forget_taken(XmlStream *stream)
{
    Buffer *rest = &stream->rest;
    size_t kept = LOOK_BACK + rest->size - stream->taken;
    if (rest->size <= 2 * kept)
        return;
    memmove(rest->bytes, rest->bytes + rest->size - kept, kept);
    rest->size = kept;
    stream->taken = LOOK_BACK;
}

Span lift_from_xml(XmlStream *stream, size_t size_max)
{
    Window *window = stream->window;
    Buffer *rest = &stream->rest;
    forget_taken(stream);
    while (rest->size - stream->taken < size_max && stream->offset < window->file.size &&
           !window->reader->place_failed)
        stream->offset = lift_next(window, &(Syntax){'>', lift_xml_text}, stream->offset, rest);
    size_t size = rest->size - stream->taken < size_max ? rest->size - stream->taken : size_max;
    if (!size || window->reader->place_failed)
        return (Span){"", 0};
    stream->taken += size;
    return (Span){(const char *)rest->bytes + stream->taken - size, size};
}
