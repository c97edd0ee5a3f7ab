/* worksheet.h: a language's file for the last pack of a stack, with blanks for a translator. */
#pragma once

#include "content/languages/tag.h"
#include "content/load.h"

typedef struct {
    LanguageTag tag;
    bool has_all_packs, has_interface;
} WorksheetOrder;

typedef struct {
    char *path;
    json_t *json; /* NULL if an error was added to the faults */
    size_t added, blank;
} Worksheet;

/* `folder` is that pack's LANGUAGES_FOLDER. All that its file already has is kept. */
Worksheet worksheet_make(const ContentSources *sources, const char *folder,
                         const WorksheetOrder *order, Faults *faults);
void worksheet_free(Worksheet *sheet);
