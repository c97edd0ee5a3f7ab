/* unicode.h: ICU's transformations, on UTF-8. Malformed bytes become U+FFFD.
 * Each result is new text, which the caller frees. Callers bound what they pass.
 * Threads: any. */
#pragma once

#include <stddef.h>

/* In code points. */
size_t unicode_length(const char *text);
/* Unlike the rest, it points into the text: at the first malformed byte. NULL if there is none. */
const char *unicode_find_malformed(const char *text);
/* NFKC: one spelling for what different keyboards write differently. */
char *unicode_normalise(const char *text);
/* NFKC, and without case. */
char *unicode_fold(const char *text);
/* The same for texts that look alike (UTS #39), and good only for comparing. */
char *unicode_skeleton(const char *text);

/* Unlike those, it works in place: `?` replaces each byte of what is malformed, or could forge a
 * line or drive a terminal. */
void unicode_make_printable(char *text);
