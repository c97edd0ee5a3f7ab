/* lift.h: reads a file of Tiled's, less its tile data, which is nearly all of a large map.
 * In the place of each run of data it leaves a note, which is a number that says where that is. */
#pragma once

#include "content/tiled/window.h"

/* The target of the processing instruction that holds a note in XML. */
#define LIFTED_TILES "tiles"

/* Set `window`, zero the rest, and free `rest` at the end. */
typedef struct {
    Window *window;
    size_t offset; /* in the file */
    Buffer rest;
    size_t taken; /* of `rest` */
} XmlStream;

/* In both, every line keeps its number, and the text ends early if the reader's place fails. */
/* Appends the text to `rest`, with a zero byte after it. */
void lift_from_json(Window *window, Buffer *rest);
/* The next of the text, which lasts until the next call. It is empty at the end. */
Span lift_from_xml(XmlStream *stream, size_t size_max);

/* A number that takes as many lines as what it stands for, so later faults name the right one. */
void lift_append_stand_in(Buffer *rest, const char *before, json_int_t number, const char *after,
                          size_t lines);

size_t span_count_lines(Span text);

static inline bool is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

static inline uint32_t note_offset(json_int_t note)
{
    return (uint32_t)((uint64_t)note >> 32);
}

static inline uint32_t note_size(json_int_t note)
{
    return (uint32_t)note;
}
