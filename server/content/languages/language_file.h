/* language_file.h: reads one of a pack's languages/TAG.json. Private to content/. */
#pragma once

#include "content/languages/tag.h"
#include "content/loader.h"

typedef struct {
    json_t *messages;    /* the interface's, in English; NULL if they are not to be had */
    size_t guesses_left; /* at what a key was meant to be, each of which reads every text */
    bool may_lack_texts; /* What is at fault was not read. */
} Originals;

/* Lays the file over `language`, which has the same keys: what earlier packs have said. */
void language_file_read(const Site *site, const LanguageTag *tag, Originals *originals,
                        json_t *language);
